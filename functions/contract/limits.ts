import { HOLIDAY_DAYS, MOST_HOLIDAYS } from "../../domain/clock.ts";
import { MOST_CUTS } from "../../domain/decide/table.ts";

/** Published at `/v1/service`, so that no client has to copy them. Lengths count code points. */
export const LIMITS = {
  bodyBytes: 16_384,
  nameLength: 40,
  labelLength: 60,
  cutLength: 64,
  tokensPerPlayer: 100,
  eventsPerPage: 1000,
  itemsPerPage: 200,
  cutsPerGame: MOST_CUTS,
  holidayDays: HOLIDAY_DAYS,
  holidaysPerGame: MOST_HOLIDAYS,
} as const;
