import { RAISE } from "../../rules/betting.ts";
import { CARDS_EACH } from "../../rules/deal.ts";
import { TRICKS_TO_WIN } from "../../rules/scoring.ts";
import { firstSlot, type Position, type Slots } from "../fast/position.ts";
import { writeBetFeatures } from "./bet-features.ts";
import { writeCardFeatures } from "./card-features.ts";
import { type Acts, type Duel, RAISES, STAYS, SURRENDERS } from "./duel.ts";
import { Features, type Network } from "./network.ts";
import { VisibleCards } from "./visible-cards.ts";

/** A way of playing a duel that can be asked for its odds, and not only for a move. */
export interface Policy {
  /** By act, the chance that the seat on turn makes it. The next call may overwrite the result. */
  chances(duel: Duel): Float64Array;
}

/** In points: an act that scores this much less than another is made `e` times less often. */
export const TEMPERATURE = 0.05;
/** An act that is this many temperatures behind the best is a mistake, and is never made. */
const CUT_OFF = 3;

/** Mixes the acts that two networks score best, so that its moves do not give its cards away. */
export class NetworkPolicy implements Policy {
  temperature = TEMPERATURE;
  readonly bets: Network;
  readonly cards: Network;
  readonly betFeatures = new Features();
  readonly cardFeatures = new Features();
  private readonly visible = new VisibleCards();
  private readonly odds = new Float64Array(CARDS_EACH);

  constructor(bets: Network, cards: Network) {
    this.bets = bets;
    this.cards = cards;
  }

  chances(duel: Duel): Float64Array {
    const { odds } = this;
    const acts = sensibleActs(duel);
    for (let act = 0; act < CARDS_EACH; act++) odds[act] = (acts >> act) & 1;
    if ((acts & (acts - 1)) === 0) return odds;

    const scores = this.score(duel, acts);
    let best = Number.NEGATIVE_INFINITY;
    for (let rest = acts; rest !== 0; rest &= rest - 1) {
      best = Math.max(best, scores[firstSlot(rest)] as number);
    }
    let total = 0;
    for (let rest = acts; rest !== 0; rest &= rest - 1) {
      const behind = (best - (scores[firstSlot(rest)] as number)) / this.temperature;
      const weight = behind < CUT_OFF ? Math.exp(-behind) : 0;
      odds[firstSlot(rest)] = weight;
      total += weight;
    }
    for (let act = 0; act < CARDS_EACH; act++) odds[act] = (odds[act] as number) / total;
    return odds;
  }

  private score(duel: Duel, acts: Acts): Float64Array {
    this.visible.look(duel);
    if (duel.betting) {
      writeBetFeatures(duel, this.visible, this.betFeatures);
      this.bets.score(this.betFeatures, acts);
      return this.bets.scores;
    }
    writeCardFeatures(duel, this.visible, this.cardFeatures);
    this.cards.score(this.cardFeatures, acts);
    return this.cards.scores;
  }
}

/** Never surrender the game, nor raise a stake that would win it, nor miss a raise that is free. */
export function sensibleActs(duel: Duel): Acts {
  let acts = duel.legal();
  // The last tricks of a decided hand are still played, and the networks know nothing of them.
  if (duel.outcome !== 0) return acts & -acts;
  if (!duel.betting) return decidingTakers(duel.position) || acts;
  const theyNeed = duel.needs[duel.turn ^ 1] as number;
  const agreed = duel.stake + (duel.raises > 0 ? RAISE : 0);
  if (duel.stake >= theyNeed) acts &= ~(1 << SURRENDERS);
  if (agreed >= (duel.needs[duel.turn] as number)) acts &= ~(1 << RAISES);
  if (agreed >= theyNeed && acts & (1 << RAISES)) acts &= ~(1 << STAYS);
  return acts;
}

/** The cards that take a trick which wins or saves the hand. To hold them back gains nothing. */
function decidingTakers(position: Position): Slots {
  const { placed, turn, lead, wonByEven, wonByOdd } = position;
  if (placed === 0 || Math.max(wonByEven, wonByOdd) < TRICKS_TO_WIN - 1) return 0;
  let takers = 0;
  for (let rest = position.held[turn] as Slots; rest !== 0; rest &= rest - 1) {
    const power = position.powerOf(position.card(turn, firstSlot(rest)), lead);
    if (power > position.powerOf(lead, lead)) takers |= rest & -rest;
  }
  return takers;
}
