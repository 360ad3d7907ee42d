import { canonicalJson } from "../fairness/hash.ts";
import { isSameMove, type Move } from "../game/commands.ts";
import { type Game, type Hand, handOf, tricksPlayed, trumpOf } from "../game/game.ts";
import { legalActions, seatOnTurn } from "../game/turn.ts";
import { afterBet } from "../rules/betting.ts";
import { stepOf } from "../rules/deal.ts";
import type { TrumpCourts } from "../rules/settings.ts";
import { takes, trickWinner } from "../rules/trick.ts";

export const MOST_STEPS = 20;
export const CONDITIONS = ["takes", "leading", "partner-winning", "opponent-winning"] as const;
export type Condition = (typeof CONDITIONS)[number];

/** A move, and when to make it. `if` and `trick` go with a card; `round` and `upTo` with a bet. */
export interface PlanStep {
  readonly action: Move;
  readonly if?: Condition;
  readonly trick?: number;
  readonly round?: number;
  /** The most that the stake or offer may be after this bet. */
  readonly upTo?: number;
}

/** A player's secret standing orders for one hand. They are no part of the game or its log. */
export interface Plan {
  readonly hand: number;
  readonly steps: readonly PlanStep[];
}

/**
 * The first step that holds and is legal, given the plan of the player on turn. It looks only at
 * what that player can see, so a plan can do nothing that its maker could not.
 */
export function plannedMove(game: Game, { hand, steps }: Plan): Move | null {
  if (game.hand?.number !== hand) return null;
  const legal = legalActions(game, seatOnTurn(game));
  const step = steps.find(
    (one) => legal.some((move) => isSameMove(move, one.action)) && holds(game, one),
  );
  return step?.action ?? null;
}

export function areSameSteps(a: readonly PlanStep[], b: readonly PlanStep[]): boolean {
  return canonicalJson(a) === canonicalJson(b);
}

function holds(game: Game, { action, if: condition, trick, round, upTo }: PlanStep): boolean {
  const hand = handOf(game);
  if (action.type === "play") {
    if (trick !== undefined && trick !== tricksPlayed(hand) + 1) return false;
    const courts = game.settings.trumpCourts;
    if (condition !== "takes")
      return condition === undefined || condition === standing(hand, courts);
    const cards = hand.trick.map(({ card }) => card);
    return (
      standing(hand, courts) === "opponent-winning" &&
      takes(action.card, cards, trumpOf(hand), courts)
    );
  }
  const step = stepOf(game.settings, hand);
  if (round !== undefined && (step.phase !== "betting" || step.round !== round)) return false;
  const { stake, offer } = afterBet(hand, action.type);
  return upTo === undefined || (offer ?? stake) <= upTo;
}

/** How the trick stands for the player on turn. */
function standing(hand: Hand, courts: TrumpCourts): Condition {
  const cards = hand.trick.map(({ card }) => card);
  if (cards.length === 0) return "leading";
  // Teams alternate, so a partner's card is an even number of places back.
  const placesBack = cards.length - trickWinner(cards, trumpOf(hand), courts);
  return placesBack % 2 === 0 ? "partner-winning" : "opponent-winning";
}
