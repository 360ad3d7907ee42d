import { logistic } from "./hand-strength.ts";

/** The variance that each point still to be scored adds to the gap between the teams. */
const SWING = 12;
/** However few points are needed, one more hand must be played. */
const LAST_HAND = 200;

/**
 * The chance of winning a `stakes` game, between hands, given the points that each team needs.
 * `edge` is the share of those points by which we expect to outscore them.
 */
export function gameChance(weNeed: number, theyNeed: number, edge = 0): number {
  if (weNeed <= 0) return 1;
  if (theyNeed <= 0) return 0;
  const toCome = weNeed + theyNeed;
  const lead = theyNeed - weNeed + edge * toCome;
  // The factor makes the logistic curve stand in for the normal one.
  return logistic((1.7 * lead) / Math.sqrt(SWING * toCome + LAST_HAND));
}

/** The same under `plain`, where a hand scores one point and is anyone's. */
export function plainGameChance(weNeed: number, theyNeed: number): number {
  if (weNeed <= 0) return 1;
  // We win the last hand, and they `lost` of those before it.
  let chance = 0;
  let term = 0.5 ** weNeed;
  for (let lost = 0; lost < theyNeed; lost++) {
    chance += term;
    term *= (weNeed + lost) / (lost + 1) / 2;
  }
  return chance;
}
