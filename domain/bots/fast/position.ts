import { CARDS_EACH } from "../../rules/deal.ts";
import { TRICKS_TO_WIN } from "../../rules/scoring.ts";
import type { Seat, Team } from "../../rules/seats.ts";
import type { Settings } from "../../rules/settings.ts";
import { CODES, type Code, DEVIL, POWER } from "./codes.ts";

/** Which of a seat's five cards, from 0 to 4. The face-up ones come first. */
export type Slot = number;
/** A set of slots, one bit each. */
export type Slots = number;

export const ROUNDS = 3;
/** How many of his own cards a bettor has in each round. */
export const OWN_CARDS = { "two-up": [2, 4, 5], "one-up": [1, 3, 5] } as const;

const ALL_SLOTS = (1 << CARDS_EACH) - 1;

export function firstSlot(slots: Slots): Slot {
  return 31 - Math.clz32(slots & -slots);
}

export function sizeOf(slots: Slots): number {
  let size = 0;
  for (let rest = slots; rest !== 0; rest &= rest - 1) size++;
  return size;
}

/**
 * The tricks of one hand, changed in place: a search plays thousands of them for each move, and
 * cannot afford to allocate. Positions share `cards`, so a newly sampled deal reaches them all.
 */
export class Position {
  readonly settings: Settings;
  readonly players: number;
  readonly faceUp: number;
  readonly power: Uint8Array;
  /** At `seat × 5 + slot`. */
  readonly cards: Uint8Array;
  /** The slots that each seat has not played. */
  readonly held: Uint8Array;
  turn: Seat = 0;
  /** How many cards are in the present trick. `lead` and `top` mean nothing while it is empty. */
  placed = 0;
  lead: Code = 0;
  top: Code = 0;
  topSeat: Seat = 0;
  wonByEven = 0;
  wonByOdd = 0;

  constructor(settings: Settings, cards: Uint8Array, foreman: Seat) {
    this.settings = settings;
    this.players = settings.players;
    this.faceUp = settings.deal === "two-up" ? 2 : 1;
    this.power = POWER[settings.trumpCourts];
    this.cards = cards;
    this.held = new Uint8Array(settings.players).fill(ALL_SLOTS);
    this.turn = foreman;
  }

  card(seat: Seat, slot: Slot): Code {
    return this.cards[seat * CARDS_EACH + slot] as Code;
  }

  slotOf(seat: Seat, card: Code): Slot {
    return this.cards.indexOf(card, seat * CARDS_EACH) - seat * CARDS_EACH;
  }

  powerOf(card: Code, lead: Code): number {
    return this.power[lead * CODES + card] as number;
  }

  tricksOf(seat: Seat): number {
    return (seat & 1) === 0 ? this.wonByEven : this.wonByOdd;
  }

  legal(): Slots {
    const held = this.held[this.turn] as Slots;
    if (this.placed + this.wonByEven + this.wonByOdd > 0) return held;
    for (let slot = 0; slot < CARDS_EACH; slot++) {
      if (this.card(this.turn, slot) === DEVIL) return held & ~(1 << slot);
    }
    return held;
  }

  play(slot: Slot): void {
    const seat = this.turn;
    const card = this.card(seat, slot);
    this.held[seat] = (this.held[seat] as Slots) & ~(1 << slot);
    if (this.placed === 0) this.lead = card;
    if (this.placed === 0 || this.powerOf(card, this.lead) > this.powerOf(this.top, this.lead)) {
      this.top = card;
      this.topSeat = seat;
    }
    this.turn = seat + 1 === this.players ? 0 : seat + 1;
    if (++this.placed < this.players) return;
    if ((this.topSeat & 1) === 0) this.wonByEven++;
    else this.wonByOdd++;
    this.placed = 0;
    this.turn = this.topSeat;
  }

  /** The team with three tricks, whether or not the dead ones are still to be played. */
  winner(): Team | null {
    if (this.wonByEven >= TRICKS_TO_WIN) return 0;
    return this.wonByOdd >= TRICKS_TO_WIN ? 1 : null;
  }

  copyFrom(other: Position): this {
    for (let seat = 0; seat < this.players; seat++) this.held[seat] = other.held[seat] as Slots;
    this.turn = other.turn;
    this.placed = other.placed;
    this.lead = other.lead;
    this.top = other.top;
    this.topSeat = other.topSeat;
    this.wonByEven = other.wonByEven;
    this.wonByOdd = other.wonByOdd;
    return this;
  }

  copy(): Position {
    return new Position(this.settings, this.cards, this.turn).copyFrom(this);
  }
}
