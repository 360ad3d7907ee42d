import type { Review } from "../../../domain/review/report.ts";
import type { Job } from "./messages.ts";

/** The finished reviews of one log, so that going between a game's end and its replays costs nothing. */
let kept = { head: "", reviews: new Map<string, Review>() };

const headOf = ({ log }: Job): string => log.at(-1)?.hash ?? "";
const nameOf = (seat: number, hand?: number): string => `${seat} ${hand ?? "all"}`;

/** Jobs with one key have one answer. */
export function keyOf(job: Job): string {
  return `${headOf(job)} ${nameOf(job.seat, job.hand)}`;
}

/** A whole game's review serves for any of its hands. */
export function keptReview(job: Job): Review | undefined {
  if (kept.head !== headOf(job)) return undefined;
  return kept.reviews.get(nameOf(job.seat)) ?? kept.reviews.get(nameOf(job.seat, job.hand));
}

export function keepReview(job: Job, review: Review): void {
  if (kept.head !== headOf(job)) kept = { head: headOf(job), reviews: new Map() };
  kept.reviews.set(nameOf(job.seat, job.hand), review);
}
