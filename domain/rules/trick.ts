import { type Card, type Suit, suitOf } from "../cards/cards.ts";
import { devil } from "../cards/titles.ts";
import { lowest, nth } from "../lists.ts";
import type { TrumpCourts } from "./settings.ts";

// High to low; t is the trump suit and L the suit led. A card that is not listed cannot win.
// A King of a third suit stops nothing, or the order would have cycles. David Parlett rules the
// same for Kaiserspiel in The Penguin Book of Card Games.
const ORDER = {
  plainLed: "Jt 6t 2t KL 3t QL 4t JL 5t TL 9L 8L 7L 6L 5L 4L 3L 2L",
  trumpLed: {
    high: "Jt 7t 6t 2t Kt 3t Qt 4t 5t Tt 9t 8t",
    low: "Jt 7t 6t 2t 3t 4t 5t Kt Qt Tt 9t 8t",
  },
} as const;

/** Nobody has to follow suit. The one ban: the Devil may not be led to the first trick. */
export function playable(cards: readonly Card[], trump: Suit, firstLead: boolean): Card[] {
  return cards.filter((card) => !firstLead || card !== devil(trump));
}

/** The cards that can win a trick with this lead, high to low. */
export function trickOrder(lead: Card, trump: Suit, courts: TrumpCourts): Card[] {
  const led = suitOf(lead);
  const pattern = led === trump ? ORDER.trumpLed[courts] : ORDER.plainLed;
  const order = pattern.replaceAll("t", trump).replaceAll("L", led).split(" ") as Card[];
  const unledDevil = lead === devil(trump) ? null : devil(trump);
  return order.filter((card) => card !== unledDevil);
}

/** The index of the card that wins, or is winning, a trick. `cards` starts with the lead. */
export function trickWinner(cards: readonly Card[], trump: Suit, courts: TrumpCourts): number {
  const order = trickOrder(nth(cards, 0), trump, courts);
  const contenders = cards.filter((card) => order.includes(card));
  return cards.indexOf(lowest(contenders, (card) => order.indexOf(card)));
}

/** Whether `card`, played next, would be winning the trick. */
export function takes(
  card: Card,
  trick: readonly Card[],
  trump: Suit,
  courts: TrumpCourts,
): boolean {
  return trickWinner([...trick, card], trump, courts) === trick.length;
}
