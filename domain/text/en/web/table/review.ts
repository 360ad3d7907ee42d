// It is left out of the table's index, since it loads only with the review.
import type { Move } from "../../../../game/commands.ts";
import type { Decision, Progress } from "../../../../review/report.ts";
import type { Naming } from "../../../message.ts";
import { counted } from "../../grammar.ts";
import { chance, loss } from "../../review.ts";

const BETS = { pass: "Pass", raise: "Raise", accept: "Accept", surrender: "Surrender" };

function named(move: Move, n: Naming): string {
  return move.type === "play" ? n.card(move.card) : BETS[move.type];
}

export const reviewPanels = {
  starting: "Checking the log…",
  progress: ({ done, total }: Progress): string => `Moves judged: ${done} of ${total}`,
  stay: "This runs on your device, and stops if you leave the page.",
  stop: "Stop",
  failed: "The review could not be worked out. Check your connection, and try again.",
  retry: "Try again",
  seat: "Whose decisions",
  moves: ({ move, best }: Decision, n: Naming): string =>
    named(move, n) === named(best, n)
      ? `${named(move, n)}. ✓ The strong bot does this too.`
      : `${named(move, n)}. Strong bot: ${named(best, n)}.`,
  cost: (lost: number): string => `Cost ${loss(lost)}`,
  legend: "A cost is in the chance of winning the game, and is shown only where it is clear.",
  noDecisions: "There was nothing to decide for this seat.",
  noTurningPoint: "This hand had no turning point.",
  chartTitle: "Chance to win the hand:",
  chance,
  /** Steps count from 0. */
  chart: (points: readonly { step: number; chance: number }[]): string =>
    points.length === 0
      ? "The chart is empty."
      : `The chance of winning the hand: ${points.map((one) => `${chance(one.chance)} from step ${one.step + 1}`).join(", ")}.`,
  inHand: (hand: number, moment: string): string => `Hand ${hand} · ${moment}`,
  costliest: "What each cost in the chance of winning the game, as the strong bot sees it:",
  flawless: (decisions: number): string =>
    decisions === 0
      ? "You had nothing to decide in this game."
      : `Well played! The strong bot looked at ${counted(decisions, "decision", "decisions")} of yours, and found no clear mistake.`,
};
