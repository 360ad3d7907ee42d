import type { Card } from "../cards/cards.ts";
import type { Bet } from "../game/events.ts";
import type { Hand } from "../game/game.ts";
import { afterBet, bettor } from "../rules/betting.ts";
import { CARDS_EACH } from "../rules/deal.ts";
import { TRICKS_TO_WIN } from "../rules/scoring.ts";
import { OPENING_STAKE } from "../rules/settings.ts";
import { playable, takes } from "../rules/trick.ts";
import { unseen } from "./judge-card.ts";
import { type AnswerRaise, COURTS, TRUMP } from "./steps.ts";

/** The learner deals, so the opponent bets first and leads. */
const LEARNER = 0;

export interface BetVerdict {
  /** No other bet is sure to do as well, and may do better. */
  readonly isBest: boolean;
  /** The learner's points from the hand, at worst and at best. The opponent's count as negative. */
  readonly least: number;
  readonly most: number;
}

/** The hand as the learner finds it, with the opponent's raise on offer. */
export function raisedHand({ hand: cards }: AnswerRaise): Hand {
  const dealt: Hand = {
    number: 1,
    dealer: LEARNER,
    trump: TRUMP,
    stepsDone: 0,
    stake: OPENING_STAKE.stakes,
    offer: null,
    surrenderedBy: null,
    holdings: [cards, []].map((held) => ({ cards: held, faceUp: [], count: CARDS_EACH })),
    trick: [],
    tricksWon: [0, 0],
    lastTrick: null,
  };
  return after(dealt, "raise");
}

export function judgeBet(step: AnswerRaise, bet: Bet): BetVerdict {
  const hand = raisedHand(step);
  const { bets } = bettor(hand);
  if (!bets.includes(bet)) throw new RangeError(`The learner may not ${bet}`);
  const sure = isSureWin(step.hand);
  const spread = (one: Bet): Omit<BetVerdict, "isBest"> => {
    const points = pointsAfter(hand, one, sure);
    return { least: Math.min(...points), most: Math.max(...points) };
  };
  const own = spread(bet);
  const isBettered = bets
    .map(spread)
    .some(({ least, most }) => least >= own.most && most > own.least);
  return { ...own, isBest: !isBettered };
}

/**
 * Whether these cards can take any first lead, and then lead enough that nothing beats. It may miss
 * a sure win that needs subtler play.
 */
export function isSureWin(cards: readonly Card[]): boolean {
  const others = unseen(cards);
  const safe = cards.filter((lead) => !others.some((card) => takes(card, [lead], TRUMP, COURTS)));
  return playable(others, TRUMP, true).every((lead) =>
    cards.some(
      (card) =>
        takes(card, [lead], TRUMP, COURTS) &&
        1 + safe.filter((one) => one !== card).length >= TRICKS_TO_WIN,
    ),
  );
}

function after(hand: Hand, bet: Bet): Hand {
  const { stake, offer } = afterBet(hand, bet);
  return {
    ...hand,
    stake,
    offer: offer === null ? null : { stake: offer, from: bettor(hand).seat },
  };
}

/** Every score that the learner may end with, once whoever is to speak has made this bet. */
function pointsAfter(hand: Hand, bet: Bet, sure: boolean): number[] {
  const next = after(hand, bet);
  if (bet === "surrender") return [bettor(hand).seat === LEARNER ? -next.stake : next.stake];
  if (bet === "raise") return bettor(next).bets.flatMap((reply) => pointsAfter(next, reply, sure));
  return sure ? [next.stake] : [next.stake, -next.stake];
}
