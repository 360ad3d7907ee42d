import type { RawEvent, Report } from "../../../domain/audit/report.ts";
import { verifiedLog } from "../../../domain/audit/verify.ts";
import type { Progress, Review } from "../../../domain/review/report.ts";
import { type ReviewOptions, ReviewRefused, reviewLog } from "../../../domain/review/review.ts";
import { say } from "../../../domain/text/message.ts";
import { answer } from "../dialogue.ts";
import { Failure } from "../failure.ts";
import type { LocalService } from "../local.ts";
import { NAMING } from "../play/words.ts";
import { jsonLine, print, printStderr } from "../terminal.ts";
import { verdictLine } from "../trust-lines.ts";
import { EXIT_CODES } from "../verify.ts";
import { words } from "../words.ts";
import { reviewLines } from "./lines.ts";
import { labelOf, namedSeat, ownSeat, seatedIn } from "./seat.ts";
import { readSource } from "./source.ts";

export interface Flags {
  readonly seat?: string;
  readonly hand?: number;
  readonly json?: boolean;
}

const CLEAR_LINE = "\r\x1b[K";

const said = words.reviewCommand;

export async function review(typed: string, flags: Flags, local: LocalService): Promise<void> {
  const { events, names, more, ...linked } = await readSource(typed, local);
  const { report, events: verified } = verifiedLog(events);
  const { game } = report;
  if (report.verdict !== "holds" || game === null) return refuseLog(report, flags);
  if (more) printStderr(say(words.audit, { code: "only-a-part" }, NAMING));
  if (report.hands.length === 0) throw new Failure("refused", said.nothingDealt);
  const sealedHands = report.hands.filter(({ sealed }) => sealed).map(({ hand }) => hand);
  if (sealedHands.length === report.hands.length) {
    throw new Failure("refused", said.nothingRevealed(game.settings.reveal === "game"));
  }

  const table = seatedIn(game, names);
  const named = flags.seat ?? linked.seat ?? null;
  const chosen = named === null ? ownSeat(events, verified, table) : namedSeat(named, table);
  const { seat, ...player } = chosen;
  const hand = flags.hand ?? linked.hand ?? undefined;
  const found = reviewed(events, { seat, hand });
  const leftOut = hand === undefined && sealedHands.length > 0;
  answer(
    flags,
    { game: game.id, seat, player, hands: found.hands, costliest: found.costliest, sealedHands },
    [...reviewLines(found, labelOf(chosen)), ...(leftOut ? [said.sealed(sealedHands.length)] : [])],
  );
}

/** Not a `Failure`, whose exit code says nothing about a log. */
function refuseLog(report: Report, { json }: Flags): void {
  const { verdict, finding } = report;
  const message = verdictLine(report, words);
  const code = verdict === "unknown" ? "log-newer" : "log-fails";
  if (json) print([jsonLine({ error: { code, message }, finding })]);
  else printStderr(message);
  process.exitCode = EXIT_CODES[verdict];
}

function reviewed(events: readonly RawEvent[], options: ReviewOptions): Review {
  const onProgress = process.stderr.isTTY ? showProgress : undefined;
  try {
    return reviewLog(events, { ...options, onProgress });
  } catch (error) {
    if (!(error instanceof ReviewRefused)) throw error;
    const code = error.why.code === "hand-sealed" ? "refused" : "usage";
    throw new Failure(code, say(words.reviewRefusals, error.why, NAMING));
  }
}

function showProgress({ done, total }: Progress): void {
  process.stderr.write(CLEAR_LINE + (done < total ? said.progress({ done: done + 1, total }) : ""));
}
