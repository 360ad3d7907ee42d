import type { View } from "../../game/view.ts";
import { ownTurn } from "../knowledge.ts";
import { logistic } from "./hand-strength.ts";

/**
 * Corrects the share of guesses that won, by a line through its log odds. The search's imagined
 * players are weaker than the bot, and keep worse cards back. Each line was fitted to thousands of
 * hands of `strong` against itself, and `test/bench/arena/calibration.ts` checks it on others.
 */
export function calibrated(share: number, view: View): number {
  const { hand } = ownTurn(view);
  const { players, rules } = view.settings;
  const logOdds = Math.log(share / (1 - share));
  if (hand.phase === "betting") return logistic(0.94 * logOdds + 0.05);
  if (players > 2) return logistic((rules === "plain" ? 0.94 : 0.83) * logOdds - 0.07);
  const tricks = hand.tricksWon[0] + hand.tricksWon[1];
  return logistic(0.97 * logOdds - 0.16 - 0.11 * Math.min(tricks, 2));
}
