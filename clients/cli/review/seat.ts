import { isOneOf, isRecord } from "../../../domain/audit/guards.ts";
import type { GameSummary, RawEvent } from "../../../domain/audit/report.ts";
import type { BotLevel, GameEvent, PlayerId } from "../../../domain/game/events.ts";
import { BOT_LEVELS } from "../../../domain/game/events.ts";
import type { Names } from "../../../domain/game/view.ts";
import type { Seat } from "../../../domain/rules/seats.ts";
import { Failure } from "../failure.ts";
import { shortened } from "../terminal.ts";
import { isSameName } from "../typed/names.ts";
import { words } from "../words.ts";

export interface Seated {
  readonly seat: Seat;
  readonly id: PlayerId;
  /** Null if the log came without names, or the player is erased. */
  readonly name: string | null;
  readonly bot: string | null;
}

const NAME_LENGTH = 40;
/** "2", "seat 2", "Platz 2", or "Anna (2)" as `verify` prints it. */
const NUMBERED = /^(?:(?:seat|platz)\s*)?(\d+)$|\((\d+)\)$/i;

const said = words.reviewCommand;

export function seatedIn({ players }: GameSummary, names: Names): Seated[] {
  return players
    .flatMap(({ id, seat, bot }) => {
      const name = Object.hasOwn(names, id) ? (names[id] ?? null) : null;
      return seat === null ? [] : [{ seat, id, name, bot }];
    })
    .sort((a, b) => a.seat - b.seat);
}

export function labelOf({ id, name, bot }: Seated): string {
  if (isOneOf<BotLevel>(BOT_LEVELS, bot)) return words.standIns.bots[bot];
  return shortened(name ?? "", NAME_LENGTH) || shortened(id, NAME_LENGTH);
}

export function namedSeat(typed: string, table: readonly Seated[]): Seated {
  const [, plain, bracketed] = NUMBERED.exec(typed.trim()) ?? [];
  const numbered = table.find(({ seat }) => seat === Number(plain ?? bracketed));
  if (numbered !== undefined) return numbered;
  const [only, ...others] = table.filter((one) =>
    [one.id, one.name, labelOf(one)].some((name) => isSameName(name, typed)),
  );
  if (only !== undefined && others.length === 0) return only;
  const params = { typed: shortened(typed, NAME_LENGTH), seats: listed(table) };
  throw new Failure("usage", only ? said.namesakes(params) : said.unknownSeat(params));
}

/** Whose copy of the log this is, or else the only person among bots. */
export function ownSeat(
  copy: readonly RawEvent[],
  verified: readonly GameEvent[],
  table: readonly Seated[],
): Seated {
  const holder = holderOf(copy, verified);
  const [only, ...others] = table.filter(({ seat, bot }) =>
    holder === null ? bot === null : seat === holder,
  );
  if (only !== undefined && others.length === 0) return only;
  throw new Failure("usage", said.whichSeat(listed(table)));
}

/** A player's copy has their face-down cards, and a revealed deck shows who was dealt those. */
function holderOf(copy: readonly RawEvent[], verified: readonly GameEvent[]): Seat | null {
  for (const [index, event] of verified.entries()) {
    const own = copy[index]?.private;
    if (event.type !== "CardsDealt" || !isRecord(own) || !Array.isArray(own.cards)) continue;
    const [card] = own.cards;
    const deal = event.data.deals.find((_, at) => event.secret?.down[at]?.includes(card));
    if (deal !== undefined) return deal.seat;
  }
  return null;
}

function listed(table: readonly Seated[]): string[] {
  return table.map((one) => `${labelOf(one)} (${one.seat})`);
}
