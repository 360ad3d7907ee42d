import type { DataOf, FactOf } from "../events.ts";
import { type Hand, type Holding, trumpOf } from "../game.ts";
import { nth } from "../lists.ts";
import { credit, teamOf } from "../seats.ts";
import { OPENING_STAKE, type Settings } from "../settings.ts";

const NO_CARDS: Holding = { cards: [], faceUp: [], count: 0 };

export function newHand(settings: Settings, { hand, dealer }: DataOf<"HandStarted">): Hand {
  return {
    number: hand,
    dealer,
    trump: null,
    stepsDone: 0,
    stake: OPENING_STAKE[settings.rules],
    offer: null,
    surrenderedBy: null,
    holdings: new Array<Holding>(settings.players).fill(NO_CARDS),
    trick: [],
    tricksWon: [0, 0],
    lastTrick: null,
  };
}

export function cardsDealt(hand: Hand, { data, secret }: FactOf<"CardsDealt">): Hand {
  const holdings = [...hand.holdings];
  data.deals.forEach(({ seat, up, down }, index) => {
    const { cards, faceUp, count } = nth(holdings, seat);
    holdings[seat] = {
      cards: [...cards, ...up, ...(secret?.down[index] ?? [])],
      faceUp: [...faceUp, ...up],
      count: count + up.length + down,
    };
  });
  return { ...hand, holdings, stepsDone: hand.stepsDone + 1 };
}

export function betMade(hand: Hand, { seat, bet, stake, offer }: DataOf<"BetMade">): Hand {
  if (offer !== null) return { ...hand, stake, offer: { stake: offer, from: seat } };
  if (bet === "surrender") return { ...hand, stake, offer, surrenderedBy: seat };
  return { ...hand, stake, offer, stepsDone: hand.stepsDone + 1 };
}

export function cardPlayed(hand: Hand, { seat, card }: DataOf<"CardPlayed">): Hand {
  const { cards, faceUp, count } = nth(hand.holdings, seat);
  const holding: Holding = {
    cards: cards.filter((held) => held !== card),
    faceUp: faceUp.filter((held) => held !== card),
    count: count - 1,
  };
  return {
    ...hand,
    holdings: hand.holdings.with(seat, holding),
    trick: [...hand.trick, { seat, card }],
  };
}

export function trickWon(hand: Hand, { seat }: DataOf<"TrickWon">): Hand {
  return {
    ...hand,
    trick: [],
    tricksWon: credit(hand.tricksWon, teamOf(seat), 1),
    lastTrick: { cards: hand.trick, winner: seat, trump: trumpOf(hand) },
  };
}
