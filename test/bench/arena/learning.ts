import { CODES, type Code } from "../../../domain/bots/fast/codes.ts";
import { type Random, randomInt } from "../../../domain/bots/random.ts";
import { RANKS } from "../../../domain/cards/cards.ts";
import { range } from "../../../domain/lists.ts";
import { CARDS_EACH } from "../../../domain/rules/deal.ts";

/** Each call fills `cards` with a new deal, whose suits count from its trump. */
export function dealerOf(cards: Uint8Array, random: Random): () => void {
  const pack = Uint8Array.from(range(CODES));
  const rank = (code: Code): number => code % RANKS.length;
  return () => {
    let lowest = 0;
    for (let k = 0; k < cards.length; k++) {
      const other = k + randomInt(random, CODES - k);
      [pack[k], pack[other]] = [pack[other], pack[k]];
      if (k % CARDS_EACH === 0 && rank(pack[k]) < rank(pack[lowest])) lowest = k;
    }
    const shift = CODES - pack[lowest] + rank(pack[lowest]);
    for (let k = 0; k < cards.length; k++) cards[k] = (pack[k] + shift) % CODES;
  };
}

/** As source text: whole numbers, in lines of 100 characters. */
export function written(weights: ArrayLike<number>, scale = 100): string {
  const words = Array.from(weights, (weight) => Math.round(weight * scale)).join(" ");
  return `\`\n${words.replace(/(.{1,100})( |$)/g, "$1\n")}\``;
}
