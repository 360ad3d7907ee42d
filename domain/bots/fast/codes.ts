import {
  type Card,
  RANKS,
  rankOf,
  rankWithTrump,
  SUITS,
  type Suit,
  suitOf,
} from "../../cards/cards.ts";
import { devil, titleOf } from "../../cards/titles.ts";
import { nth, range } from "../../lists.ts";
import { worth } from "../../rules/beginner.ts";
import type { TrumpCourts } from "../../rules/settings.ts";
import { trickOrder } from "../../rules/trick.ts";

/** A card as a number from 0 to 47. Suits count from trump, so one set of tables serves any hand. */
export type Code = number;
export const CODES = SUITS.length * RANKS.length;

export function codeOf(card: Card, trump: Suit): Code {
  const suit = (SUITS.indexOf(suitOf(card)) - SUITS.indexOf(trump) + SUITS.length) % SUITS.length;
  return suit * RANKS.length + RANKS.indexOf(rankOf(card));
}

export function cardOf(code: Code, trump: Suit): Card {
  const suit = (suitIndex(code) + SUITS.indexOf(trump)) % SUITS.length;
  return `${nth(RANKS, code % RANKS.length)}${nth(SUITS, suit)}`;
}

// The tables are worked out from the rules themselves, with any one suit as trump.
const TRUMP = "D";
const CARDS = range(CODES).map((code) => cardOf(code, TRUMP));

export const DEVIL = codeOf(devil(TRUMP), TRUMP);
export const WORTH = Uint8Array.from(CARDS, (card) => worth(card, TRUMP));
export const TITLED = Uint8Array.from(CARDS, (card) => (titleOf(card, TRUMP) ? 1 : 0));

/** At `lead × 48 + card`. The card with the most power wins, and one with none cannot. */
export const POWER: Readonly<Record<TrumpCourts, Uint8Array>> = {
  low: powers("low"),
  high: powers("high"),
};

function powers(courts: TrumpCourts): Uint8Array {
  const rows = CARDS.flatMap((lead) => {
    const rising = trickOrder(lead, TRUMP, courts).toReversed();
    return CARDS.map((card) => rising.indexOf(card) + 1);
  });
  return Uint8Array.from(rows);
}

/** Cards that play much alike share a kind, and kinds share a grade. t marks a trump. */
export const KINDS = "Jt|6t|2t|7t|3t|4t|5t|Kt Qt|Tt 9t 8t|K|Q|J|T 9|8 7 6|5 4 3 2".split("|");
export const GRADES = ["Jt 6t 2t", "7t", "3t 4t 5t", "Kt Qt K Q J", "any other"];
export const KIND = sorted(KINDS);
export const GRADE = sorted(GRADES);

function sorted(groups: readonly string[]): Uint8Array {
  return Uint8Array.from(CARDS, (card) => {
    const name = rankWithTrump(card, TRUMP);
    const index = groups.findIndex((group) => group.split(" ").includes(name));
    return index < 0 ? groups.length - 1 : index;
  });
}

/** From 0, which is trump. */
export function suitIndex(card: Code): number {
  return (card / RANKS.length) | 0;
}
