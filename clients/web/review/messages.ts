import type { RawEvent } from "../../../domain/audit/report.ts";
import type { Progress, Review } from "../../../domain/review/report.ts";
import type { Seat } from "../../../domain/rules/seats.ts";
import type { ReviewRefusal } from "../../../domain/text/en/review.ts";

/** What the page sends the worker. */
export interface Job {
  /** As the API served it. */
  readonly log: readonly RawEvent[];
  readonly seat: Seat;
  /** Every revealed hand, if none is given. */
  readonly hand?: number | undefined;
}

/** What the worker answers: progress any number of times, then one of the others. */
export type Answer =
  | { readonly status: "working"; readonly progress: Progress | null }
  | { readonly status: "done"; readonly review: Review }
  | { readonly status: "refused"; readonly why: ReviewRefusal };
