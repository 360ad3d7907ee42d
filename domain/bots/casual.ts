import { type Card, rankWithTrump, type Suit } from "../cards/cards.ts";
import { type Move, playable } from "../game/commands.ts";
import type { Bet } from "../game/events.ts";
import type { View } from "../game/view.ts";
import { beginnerCard } from "../rules/beginner.ts";
import { teamOf } from "../rules/seats.ts";
import { ownTurn } from "./knowledge.ts";
import type { Choice } from "./strong/bet-styles.ts";

// A beginner's count; t marks a trump. The average card is worth about 1.
const COUNTED = { Jt: 8, "6t": 6, "2t": 6, "7t": 4, "3t": 4, "4t": 3, "5t": 3, Kt: 1, K: 2, Q: 1 };
const POINTS: Partial<Record<string, number>> = COUNTED;
const RAISE_AT = 2;
const RAISE_BACK_AT = 4;
const SURRENDER_AT = -8;

/** A decent beginner: he counts the cards that he can see, never bluffs, and remembers nothing. */
export function casualMove(view: View): Move {
  const { hand, trick, theyNeed } = ownTurn(view);
  const cards = playable(view.legalActions);
  if (cards.length > 0) {
    return {
      type: "play",
      card: beginnerCard(cards, trick, hand.trump, view.settings.trumpCourts),
    };
  }
  const choice = {
    answering: hand.offer !== null,
    mayRaise: view.legalActions.some(({ type }) => type === "raise"),
    cornered: hand.stake >= theyNeed,
  };
  return { type: casualBet(leadInPoints(view), choice) };
}

export function casualBet(lead: number, { answering, mayRaise, cornered }: Choice): Bet {
  if (!answering) return lead >= RAISE_AT ? "raise" : "pass";
  if (mayRaise && lead >= RAISE_BACK_AT) return "raise";
  return lead <= SURRENDER_AT && !cornered ? "surrender" : "accept";
}

export function aboveAverage(card: Card, trump: Suit): number {
  return (POINTS[rankWithTrump(card, trump)] ?? 0) - 1;
}

/** How far his team is ahead, taking each card that he cannot see as average. */
function leadInPoints(view: View): number {
  const { hand, seat, cards } = ownTurn(view);
  return hand.faceUp.reduce((lead, faceUp, other) => {
    const seen = other === seat ? cards : faceUp;
    const above = seen.reduce((sum, card) => sum + aboveAverage(card, hand.trump), 0);
    return teamOf(other) === teamOf(seat) ? lead + above : lead - above;
  }, 0);
}
