import type { Finding, HandSummary, RawEvent } from "../audit/report.ts";
import { verifiedLog } from "../audit/verify.ts";
import type { Seat } from "../rules/seats.ts";
import { ENGLISH } from "../text/en/cards.ts";
import { type ReviewRefusal, reviewRefusals } from "../text/en/review.ts";
import { say } from "../text/message.ts";
import { chartOf } from "./chart.ts";
import type { Decision, HandReview, Progress, Review } from "./report.ts";
import { seatHands } from "./turns.ts";
import { verdictOn } from "./verdict.ts";

const COSTLIEST = 3;

export interface ReviewOptions {
  readonly seat: Seat;
  /** Every revealed hand, if none is given. */
  readonly hand?: number | undefined;
  /** Called before the first turn is judged, and after each. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

export class ReviewRefused extends Error {
  override readonly name = "ReviewRefused";
  /** `message` as a code with parameters, less the finding. */
  readonly why: ReviewRefusal;
  /** The verifier's, where the fault is the log's. */
  readonly finding: Finding | null;

  constructor(why: ReviewRefusal, finding: Finding | null = null) {
    super([say(reviewRefusals, why, ENGLISH), ...(finding ? [finding.reason] : [])].join(" "));
    this.why = why;
    this.finding = finding;
  }
}

/** Judges one seat's moves in a public log's revealed hands, in time linear in its length. */
export function reviewLog(log: readonly RawEvent[], options: ReviewOptions): Review {
  const { seat, onProgress } = options;
  const { report, events } = verifiedLog(log);
  if (report.verdict !== "holds" || report.game === null) {
    const code = report.verdict === "unknown" ? "log-newer" : "log-fails";
    throw new ReviewRefused({ code, params: { seq: report.finding?.seq ?? 1 } }, report.finding);
  }
  const { players } = report.game.settings;
  if (!Number.isInteger(seat) || seat < 0 || seat >= players) {
    throw new ReviewRefused({ code: "no-such-seat", params: { seat, last: players - 1 } });
  }
  const summaries = handsToReview(report.hands, options.hand);
  const numbers = summaries.map(({ hand }) => hand);
  const played = seatHands(events, seat, numbers);

  const total = [...played.values()].reduce((sum, { turns }) => sum + turns.length, 0);
  let done = 0;
  onProgress?.({ done, total });
  const hands = summaries.flatMap((summary): HandReview[] => {
    const { hand, trump, result } = summary;
    const own = played.get(hand);
    if (own === undefined || trump === null) return [];
    const turns = own.turns.map((turn) => {
      const verdict = verdictOn(turn.knowledge, turn.move);
      onProgress?.({ done: ++done, total });
      return { ...turn, verdict };
    });
    const decisions = turns
      .filter(({ chosen }) => chosen)
      .map(({ seq, moment, move, verdict }) => ({ hand, seq, moment, move, ...verdict }));
    const autoplayed = summary.autoplayed.filter((move) => move.seat === seat).length;
    return [{ hand, seat, trump, result, decisions, autoplayed, ...chartOf(turns, own) }];
  });
  return { seat, hands, costliest: costliestOf(hands) };
}

function handsToReview(hands: readonly HandSummary[], wanted: number | undefined): HandSummary[] {
  if (wanted === undefined) return hands.filter(({ sealed }) => !sealed);
  const found = hands.find(({ hand }) => hand === wanted);
  if (found === undefined) {
    throw new ReviewRefused({ code: "no-such-hand", params: { hand: wanted, last: hands.length } });
  }
  if (found.sealed) throw new ReviewRefused({ code: "hand-sealed", params: { hand: wanted } });
  return [found];
}

function costliestOf(hands: readonly HandReview[]): Decision[] {
  const marked = hands.flatMap(({ decisions }) => decisions.filter(({ marked }) => marked));
  return marked.sort((a, b) => b.loss - a.loss).slice(0, COSTLIEST);
}
