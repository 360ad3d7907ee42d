import { type Card, PACK, suitOf } from "../cards/cards.ts";
import { titleOf } from "../cards/titles.ts";
import { lowest, nth } from "../lists.ts";
import { worth } from "../rules/beginner.ts";
import { playable, takes, trickWinner } from "../rules/trick.ts";
import { whyTrickWon } from "../rules/trick-reason.ts";
import type { CardMessage } from "../text/en/cards.ts";
import { COURTS, type Follow, type Lead, TRUMP } from "./steps.ts";

export type CardVerdict =
  | { readonly outcome: "barred" }
  | {
      readonly outcome: "won" | "lost";
      /** From the lead on. */
      readonly trick: readonly Card[];
      readonly winner: Card;
      readonly why: readonly CardMessage[];
      /** The learner's card had neither a title nor the suit led. */
      readonly offSuit: boolean;
    };

/** What comes of playing `card` in this position. */
export function judgeCard(step: Follow | Lead, card: Card): CardVerdict {
  if (!step.hand.includes(card)) throw new RangeError(`The learner does not hold ${card}`);
  const firstLead = step.task === "lead" && step.played.length === 0;
  if (!playable(step.hand, TRUMP, firstLead).includes(card)) return { outcome: "barred" };
  const trick =
    step.task === "follow"
      ? [step.lead, card]
      : [card, bestReply(card, unseen([...step.hand, ...step.played]))];
  const best = trickWinner(trick, TRUMP, COURTS);
  const winner = nth(trick, best);
  return {
    outcome: winner === card ? "won" : "lost",
    trick,
    winner,
    why: whyTrickWon(trick, best, TRUMP, COURTS),
    offSuit: titleOf(card, TRUMP) === null && suitOf(card) !== suitOf(nth(trick, 0)),
  };
}

export function unseen(seen: readonly Card[]): Card[] {
  return PACK.filter((card) => !seen.includes(card));
}

/** The cheapest card that takes the lead. If none does, the dearest, to show what the lead beats. */
function bestReply(lead: Card, cards: readonly Card[]): Card {
  const takers = cards.filter((card) => takes(card, [lead], TRUMP, COURTS));
  if (takers.length > 0) return lowest(takers, (card) => worth(card, TRUMP));
  return lowest(cards, (card) => -worth(card, TRUMP));
}
