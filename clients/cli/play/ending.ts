import type { View } from "../../sdk/api.ts";
import { notedFor } from "../../sdk/proof.ts";
import { abortWords, ownCutWords } from "../../shared/cutting-words.ts";
import { ownPlayer } from "../../shared/players.ts";
import { trustLines, verdictLine } from "../trust-lines.ts";
import { EXIT_CODES } from "../verify.ts";
import { words } from "../words.ts";
import { alarmLine, alarmsOf } from "./alarms.ts";
import type { Display } from "./display.ts";
import { actor, gameWord, namer, playerIn, sides } from "./words.ts";

/** Says who won, and checks the whole log against what was noted before the cut. */
export async function showResult({ server, screen, table, view }: Display): Promise<void> {
  screen.heading(result(view));
  const ownCut = ownCutWords(table.state, words);
  if (ownCut !== null) screen.say(ownCut);
  const report = await table.verify();
  const kept = notedFor(await table.proof(), table.state.events);
  const { lastCut, dealsRestOn, hands } = report;
  const isUnknownCut =
    dealsRestOn === "last-cut" && lastCut?.player === view.you?.id && lastCut?.cut !== kept.cut;

  process.exitCode = EXIT_CODES[report.verdict];
  if (report.verdict === "holds" && hands.length > 0) {
    screen.say(words.playEnding.toReview(`karnoffel review ${gameWord(server.key, view.id)}`));
  }
  screen.say(
    hands.length === 0 ? words.playEnding.checkedNoDeal : words.playEnding.checked(hands.length),
    ...trustLines(report, namer(view), kept, words),
    ...(isUnknownCut ? [words.verdictLines.warning(words.playEnding.unknownCut)] : []),
    // Said again, since an alarm from hours ago still bears on the verdict.
    ...alarmsOf(table.state).map(alarmLine),
    verdictLine(report, words),
  );
}

function result(view: View): string {
  // Its log cannot show the operator's hand, and reads as if the players had gone.
  const calledOff = view.closedByOperator ? null : abortWords(view, namer(view), words);
  if (calledOff !== null) return calledOff;
  const { won, lost, noWinner } = words.playEnding;
  const outcome =
    view.winner === null ? noWinner : view.winner === ownPlayer(view)?.team ? won : lost;
  return [whyEnded(view), outcome(sides(view, view.score))].filter(Boolean).join(" ");
}

function whyEnded(view: View): string | undefined {
  const { ended } = view;
  const { playEnding } = words;
  if (view.closedByOperator) return playEnding.closedByOperator;
  const who = actor(view, typeof ended?.seat === "number" ? playerIn(view, ended.seat) : undefined);
  return {
    target: undefined,
    resigned: playEnding.resigned(who),
    timeout: playEnding.timeout(who),
    aborted: playEnding.aborted,
    expired: playEnding.expired,
    abandoned: playEnding.abandoned,
  }[ended?.reason ?? "target"];
}
