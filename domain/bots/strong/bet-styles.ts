import type { Bet } from "../../game/events.ts";
import { logistic } from "./hand-strength.ts";

/** How a seat might bet. Only the bets of the sound and the stubborn say much about their cards. */
export const [SOUND, STUBBORN, WILD, TIMID] = [0, 1, 2, 3];
export const BET_STYLE_COUNT = 4;

/** A bettor's choice, as far as it does not depend on his cards. */
export interface Choice {
  readonly answering: boolean;
  readonly mayRaise: boolean;
  /** Losing the present stake loses the game, so surrender is senseless and a raise is free. */
  readonly cornered: boolean;
}

/** `strength` is the log of his odds of winning the hand. */
export function raiseChance(
  betStyle: number,
  strength: number,
  answering: boolean,
  cornered: boolean,
): number {
  if (betStyle === WILD) return 0.98;
  if (betStyle === TIMID) return 0.02;
  const bluffs = cornered ? 0.35 : answering ? 0.03 : 0.06;
  return bluffs + (0.97 - bluffs) * logistic((strength - (answering ? 0.8 : 0.35)) / 0.25);
}

/** Of surrendering, given that he does not raise. */
export function surrenderChance(betStyle: number, strength: number, cornered: boolean): number {
  if (cornered || betStyle === STUBBORN || betStyle === WILD) return 0;
  return 0.9 * logistic((-1.5 - strength) / 0.3);
}

export function betChance(betStyle: number, strength: number, choice: Choice, bet: Bet): number {
  const { answering, mayRaise, cornered } = choice;
  const raise = mayRaise ? raiseChance(betStyle, strength, answering, cornered) : 0;
  if (bet === "raise") return raise;
  const surrender = answering ? surrenderChance(betStyle, strength, cornered) : 0;
  return (1 - raise) * (bet === "surrender" ? surrender : 1 - surrender);
}
