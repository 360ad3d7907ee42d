import type { Card } from "../cards/cards.ts";
import type { Move } from "../game/commands.ts";
import type { SeenEvent } from "../game/events.ts";
import type { HandView, View } from "../game/view.ts";
import { nth } from "../lists.ts";
import { opponentsOf, type Seat, teamOf } from "../rules/seats.ts";

/** All that a bot is given. Nothing here can tell it a card that its seat has not seen. */
export interface Knowledge {
  /** The view of the seat on turn. */
  readonly view: View;
  /** The public events of the present hand, from its `HandStarted` on. */
  readonly events: readonly SeenEvent[];
}

export interface OwnTurn {
  readonly seat: Seat;
  readonly cards: readonly Card[];
  readonly hand: HandView;
  readonly moves: readonly Move[];
  /** The cards played to the present trick. */
  readonly trick: readonly Card[];
  /** The points that each team lacks to win the game. */
  readonly weNeed: number;
  readonly theyNeed: number;
}

export function ownTurn({ you, hand, legalActions, settings, score }: View): OwnTurn {
  if (you === null || you.seat === null || hand === null || legalActions.length === 0) {
    throw new Error("A bot needs the view of the seat on turn");
  }
  const trick = hand.trick.map(({ card }) => card);
  const weNeed = settings.target - score[teamOf(you.seat)];
  const theyNeed = settings.target - score[opponentsOf(you.seat)];
  return { seat: you.seat, cards: you.cards, hand, moves: legalActions, trick, weNeed, theyNeed };
}

/** By seat: the cards dealt face up, then the others that were played, then the bot's own. */
export function knownCards({ view, events }: Knowledge): Card[][] {
  const { seat, cards, hand } = ownTurn(view);
  const known = hand.faceUp.map(() => new Set<Card>());
  for (const { type, data } of events) {
    if (type === "CardPlayed") nth(known, data.seat).add(data.card);
    if (type !== "CardsDealt") continue;
    for (const deal of data.deals) {
      for (const card of deal.up) nth(known, deal.seat).add(card);
    }
  }
  for (const card of cards) nth(known, seat).add(card);
  return known.map((seen) => [...seen]);
}
