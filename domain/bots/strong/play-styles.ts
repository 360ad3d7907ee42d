import { CARDS_EACH } from "../../rules/deal.ts";
import type { Team } from "../../rules/seats.ts";
import { beginnerSlot } from "../fast/beginner.ts";
import { firstSlot, type Position, type Slot, sizeOf } from "../fast/position.ts";
import { type Random, randomInt } from "../random.ts";
import { FEATURES_EACH, writeFeatures } from "./features.ts";

/** How a seat might play its cards. The bot is never told, so it weighs all three. */
export const [PRACTISED, BEGINNER, RANDOM] = [0, 1, 2];
export const STYLE_COUNT = 3;

/** How often a player with a style plays any card at all instead. */
const RANDOM_RATE = 0.12;
/** Real players agree with the learned weights only loosely. */
const TEMPERATURE = 1.5;

/** Plays cards as each style would, given the practised player's weights. */
export class PlayStyles {
  readonly features = new Int32Array(CARDS_EACH * FEATURES_EACH);
  readonly weights: Float64Array;
  readonly random: Random;

  constructor(weights: Float64Array, random: Random) {
    this.weights = weights;
    this.random = random;
  }

  /** The sum of a card's weights. Call `writeFeatures` first. */
  score(slot: Slot): number {
    let sum = 0;
    for (let at = slot * FEATURES_EACH; at < (slot + 1) * FEATURES_EACH; at++) {
      sum += this.weights[this.features[at] as number] as number;
    }
    return sum;
  }

  choose(position: Position, style: number): Slot {
    let slots = position.legal();
    if ((slots & (slots - 1)) === 0) return firstSlot(slots);
    if (style === BEGINNER) return beginnerSlot(position);
    if (style === RANDOM) {
      for (let skip = randomInt(this.random, sizeOf(slots)); skip > 0; skip--) slots &= slots - 1;
      return firstSlot(slots);
    }
    writeFeatures(position, slots, this.features);
    let best = 0;
    let most = Number.NEGATIVE_INFINITY;
    for (; slots !== 0; slots &= slots - 1) {
      const score = this.score(firstSlot(slots));
      if (score > most) {
        most = score;
        best = firstSlot(slots);
      }
    }
    return best;
  }

  /** Plays `position` to its end, each seat in its own style. */
  playOut(position: Position, styles: Uint8Array): Team {
    for (;;) {
      const winner = position.winner();
      if (winner !== null) return winner;
      position.play(this.choose(position, styles[position.turn] as number));
    }
  }

  /** Multiplies each style's `odds` by the chance that it plays `slot` here. */
  weigh(position: Position, slot: Slot, odds: Float64Array): void {
    const slots = position.legal();
    writeFeatures(position, slots, this.features);
    const chosen = this.score(slot);
    let total = 1;
    for (let rest = slots & ~(1 << slot); rest !== 0; rest &= rest - 1) {
      total += Math.exp((this.score(firstSlot(rest)) - chosen) / TEMPERATURE);
    }
    const any = 1 / sizeOf(slots);
    const asBeginner = beginnerSlot(position) === slot ? 1 : 0;
    odds[PRACTISED] = (odds[PRACTISED] as number) * (RANDOM_RATE * any + (1 - RANDOM_RATE) / total);
    odds[BEGINNER] =
      (odds[BEGINNER] as number) * (RANDOM_RATE * any + (1 - RANDOM_RATE) * asBeginner);
    odds[RANDOM] = (odds[RANDOM] as number) * any;
  }
}
