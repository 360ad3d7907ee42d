import { CARDS_EACH } from "../../rules/deal.ts";
import type { Seat } from "../../rules/seats.ts";
import type { Position, Slot } from "../fast/position.ts";
import { type Random, randomInt } from "../random.ts";
import { BET_STYLE_COUNT, betChance } from "./bet-styles.ts";
import type { Evidence, SeatHistory } from "./evidence.ts";
import { HandStrength } from "./hand-strength.ts";
import { PlayStyles, PRACTISED, STYLE_COUNT } from "./play-styles.ts";
import { weightsFor } from "./weights.ts";

/** The odds of each style, before a seat has moved. */
export interface Beliefs {
  readonly partners: readonly number[];
  readonly opponents: readonly number[];
  readonly bets: readonly number[];
}

/** The bot is never told whom it plays. */
const ANYONE: Beliefs = {
  partners: [0.8, 0.18, 0.02],
  opponents: [0.55, 0.4, 0.05],
  bets: [0.55, 0.2, 0.15, 0.1],
};
/** Deals thrown away at the start, before the samples reflect the evidence. */
const WARM_UP = 12;
const TRIES = 2;

/**
 * Samples the unseen cards and each seat's play and bet styles, in proportion to how well they fit
 * the bets and plays. What a seat did depends on no hidden cards but its own, so seats are redealt
 * one at a time, and a redeal is kept by the Metropolis rule.
 */
export class Sampler {
  readonly evidence: Evidence;
  readonly styles: PlayStyles;
  readonly strength: HandStrength;
  readonly styleOf: Uint8Array;
  readonly betStyleOf: Uint8Array;
  private readonly random: Random;
  private readonly beliefs: Beliefs;
  private readonly cards: Uint8Array;
  /** The bettors' cards in a guessed order of dealing, which decides what each bet was made on. */
  private readonly asDealt: Uint8Array;
  private readonly stock: Uint8Array;
  private readonly fit: Float64Array;
  private readonly scratch: Position;
  private readonly swaps = new Uint8Array(CARDS_EACH);
  private readonly styleOdds = new Float64Array(STYLE_COUNT);
  private readonly betStyleOdds = new Float64Array(BET_STYLE_COUNT);

  constructor(evidence: Evidence, random: Random, beliefs = ANYONE) {
    const { position, foreman, histories, unseen } = evidence;
    const weights = weightsFor(position.players);
    this.evidence = evidence;
    this.random = random;
    this.beliefs = beliefs;
    this.styles = new PlayStyles(weights.features, random);
    this.strength = new HandStrength(position.settings, foreman, weights.strength);
    this.styleOf = new Uint8Array(position.players).fill(PRACTISED);
    this.betStyleOf = new Uint8Array(position.players);
    this.fit = new Float64Array(position.players);
    this.scratch = position.copy();
    this.cards = position.cards;
    const rest = [...unseen];
    histories.forEach(({ known }, seat) => {
      this.cards.set(rest.splice(0, CARDS_EACH - known), seat * CARDS_EACH + known);
    });
    this.stock = Uint8Array.from(rest);
    this.asDealt = this.cards.slice();
    for (let deal = 0; deal < WARM_UP; deal++) this.next();
  }

  next(): void {
    const { histories, seat: own } = this.evidence;
    for (let seat = 0; seat < histories.length; seat++) {
      const shown = histories[seat] as SeatHistory;
      if (seat === own) this.redeal(seat, shown.known);
      else if (shown.plays.length + shown.bets.length === 0) this.tryRedeal(seat, shown);
      else for (let tries = 0; tries < TRIES; tries++) this.tryRedeal(seat, shown);
    }
  }

  /** 1 if the bot's team takes this hand, after it has played `slot` or straight from here. */
  wins(slot: Slot | null): number {
    const position = this.scratch.copyFrom(this.evidence.position);
    if (slot !== null) position.play(slot);
    return this.styles.playOut(position, this.styleOf) === (this.evidence.seat & 1) ? 1 : 0;
  }

  private tryRedeal(seat: Seat, shown: SeatHistory): void {
    this.redeal(seat, shown.known);
    const playFit = this.weighPlays(seat, shown);
    const betFit = this.weighBets(seat, shown);
    if (playFit * betFit < this.random() * (this.fit[seat] as number)) {
      for (let slot = CARDS_EACH - 1; slot >= shown.known; slot--) this.swap(seat, slot);
      return;
    }
    this.fit[seat] = playFit * betFit;
    this.styleOf[seat] = draw(this.styleOdds, playFit * this.random());
    this.betStyleOf[seat] = draw(this.betStyleOdds, betFit * this.random());
  }

  /** Shuffles a seat's guessed cards with the stock, so that any may stay. */
  private redeal(seat: Seat, known: number): void {
    for (let slot = known; slot < CARDS_EACH; slot++) {
      this.swaps[slot] = randomInt(this.random, this.stock.length + CARDS_EACH - slot);
      this.swap(seat, slot);
    }
  }

  private swap(seat: Seat, slot: Slot): void {
    const here = seat * CARDS_EACH + slot;
    const pick = this.swaps[slot] as number;
    const fromStock = pick < this.stock.length;
    const pile = fromStock ? this.stock : this.cards;
    const there = fromStock ? pick : here + pick - this.stock.length;
    const card = pile[there] as number;
    pile[there] = this.cards[here] as number;
    this.cards[here] = card;
  }

  private weighPlays(seat: Seat, { plays }: SeatHistory): number {
    const { partners, opponents } = this.beliefs;
    const prior = ((seat ^ this.evidence.seat) & 1) === 0 ? partners : opponents;
    for (let style = 0; style < STYLE_COUNT; style++)
      this.styleOdds[style] = prior[style] as number;
    for (const { before, slot } of plays) this.styles.weigh(before, slot, this.styleOdds);
    return sum(this.styleOdds);
  }

  private weighBets(seat: Seat, { bets }: SeatHistory): number {
    const odds = this.betStyleOdds;
    for (let betStyle = 0; betStyle < BET_STYLE_COUNT; betStyle++)
      odds[betStyle] = this.beliefs.bets[betStyle] as number;
    if (bets.length > 0) this.guessOrder(seat);
    for (const made of bets) {
      const strength = this.strength.of(this.asDealt, seat, made.round);
      for (let betStyle = 0; betStyle < BET_STYLE_COUNT; betStyle++) {
        odds[betStyle] = (odds[betStyle] as number) * betChance(betStyle, strength, made, made.bet);
      }
    }
    return sum(odds);
  }

  /** Known cards fill the first slots, but one played from face down may have come in any packet. */
  private guessOrder(seat: Seat): void {
    const { faceUp } = this.evidence.position;
    const first = seat * CARDS_EACH + faceUp;
    const mixed = (this.evidence.histories[seat] as SeatHistory).known > faceUp;
    for (let k = 0; k < CARDS_EACH - faceUp; k++) {
      const other = mixed ? randomInt(this.random, k + 1) : k;
      this.asDealt[first + k] = this.asDealt[first + other] as number;
      this.asDealt[first + other] = this.cards[first + k] as number;
    }
  }
}

function sum(odds: Float64Array): number {
  let total = 0;
  for (let index = 0; index < odds.length; index++) total += odds[index] as number;
  return total;
}

/** The index whose share of `odds` holds `point`. */
function draw(odds: Float64Array, point: number): number {
  let index = 0;
  for (let rest = point; index < odds.length - 1; index++) {
    rest -= odds[index] as number;
    if (rest < 0) break;
  }
  return index;
}
