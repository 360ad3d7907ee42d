import { nth } from "../../lists.ts";
import { CARDS_EACH } from "../../rules/deal.ts";
import { sizeOf } from "../fast/position.ts";
import { type Random, randomInt } from "../random.ts";
import type { Duel } from "./duel.ts";
import type { History } from "./history.ts";
import type { Policy } from "./policy.ts";

/** The most hands that are weighed for each guess of a batch, and for a whole batch. */
const MOST_EACH = 30;
const MOST_HANDS = 10_000;
const DEAL = 2 * CARDS_EACH;

export interface RangeOptions {
  /** How the other seat plays. */
  readonly rival: Policy;
  /** How often it is taken to make any move at all. */
  readonly slips: number;
  /** Guesses come in batches of this size, which are independent of each other. */
  readonly batch: number;
}

/**
 * The hands that the other seat may hold, each weighed by the chance that it would have made the
 * same bets and plays with them.
 */
export class Range {
  private readonly history: History;
  private readonly options: RangeOptions;
  private readonly random: Random;
  private readonly stock: Uint8Array;
  private readonly scratch: Duel;
  /** The other seat's cards in the history's slots, while its bets are weighed in another order. */
  private readonly inSlots = new Uint8Array(CARDS_EACH);
  private readonly deals: Uint8Array;
  /** The running total of the hands' weights. */
  private readonly weights: Float64Array;
  private batch: number[] = [];

  constructor(history: History, options: RangeOptions, random: Random) {
    this.history = history;
    this.options = options;
    this.weights = new Float64Array(Math.min(MOST_EACH * options.batch, MOST_HANDS));
    this.deals = new Uint8Array(this.weights.length * DEAL);
    this.random = random;
    this.stock = Uint8Array.from(history.unseen);
    this.scratch = history.start.copy();
  }

  /** Fills in the history's unseen cards with a hand from the range, and any cards still to be dealt. */
  next(): void {
    if (this.batch.length === 0) this.batch = this.pick(this.drawHands());
    const first = (this.batch.pop() as number) * DEAL;
    const { cards } = this.history.now.position;
    for (let at = 0; at < DEAL; at++) cards[at] = this.deals[first + at] as number;
  }

  /** Draws until the hands count for half a batch of equal weight, and gives their total weight. */
  private drawHands(): number {
    let total = 0;
    let squares = 0;
    const { batch } = this.options;
    for (let hand = 0; hand < this.weights.length; hand++) {
      if (hand >= batch && 2 * total * total > batch * squares) break;
      this.dealUnseen();
      this.deals.set(this.scratch.position.cards, hand * DEAL);
      const weight = this.likelihood();
      total += weight;
      squares += weight * weight;
      this.weights[hand] = total;
    }
    return total;
  }

  /** Evenly spaced points on the running total of the weights. */
  private pick(total: number): number[] {
    const picked: number[] = [];
    const offset = this.random();
    const { batch } = this.options;
    for (let hand = 0; picked.length < batch; ) {
      const point = (total * (picked.length + offset)) / batch;
      if ((this.weights[hand] as number) >= point) picked.push(hand);
      else hand++;
    }
    return picked;
  }

  private dealUnseen(): void {
    const { stock } = this;
    const { cards } = this.scratch.position;
    let taken = 0;
    for (let seat = 0; seat < 2; seat++) {
      for (let slot = nth(this.history.known, seat).length; slot < CARDS_EACH; slot++) {
        const pick = taken + randomInt(this.random, stock.length - taken);
        const card = stock[pick] as number;
        stock[pick] = stock[taken] as number;
        stock[taken++] = card;
        cards[seat * CARDS_EACH + slot] = card;
      }
    }
  }

  private likelihood(): number {
    const { acts, start, now } = this.history;
    const { rival, slips } = this.options;
    const duel = this.scratch.copyFrom(start);
    const other = now.turn ^ 1;
    let weight = 1;
    // While the betting lasts, the cards are guessed in the order dealt anyway.
    let reordered = !now.betting;
    if (reordered) this.shuffleFaceDown(other);
    for (const act of acts) {
      if (reordered && !duel.betting) {
        duel.position.cards.set(this.inSlots, other * CARDS_EACH);
        reordered = false;
      }
      if (duel.turn === other) {
        const any = slips / sizeOf(duel.legal());
        weight *= any + (1 - slips) * (rival.chances(duel)[act] as number);
      }
      duel.act(act);
    }
    return weight;
  }

  /** A card that was played from face down may have come in any packet. */
  private shuffleFaceDown(seat: number): void {
    const { cards, faceUp } = this.scratch.position;
    const first = seat * CARDS_EACH;
    for (let slot = 0; slot < CARDS_EACH; slot++)
      this.inSlots[slot] = cards[first + slot] as number;
    for (let slot = faceUp; slot < CARDS_EACH; slot++) {
      const other = first + faceUp + randomInt(this.random, slot - faceUp + 1);
      cards[first + slot] = cards[other] as number;
      cards[other] = this.inSlots[slot] as number;
    }
  }
}
