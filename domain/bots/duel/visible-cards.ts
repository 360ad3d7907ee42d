import { RANKS } from "../../cards/cards.ts";
import { range } from "../../lists.ts";
import { CARDS_EACH } from "../../rules/deal.ts";
import { CODES, type Code, POWER, suitIndex, TITLED } from "../fast/codes.ts";
import { firstSlot, type Slot, type Slots, sizeOf } from "../fast/position.ts";
import { DUCKED, type Duel } from "./duel.ts";

const WHOLE_SUIT = (1 << RANKS.length) - 1;
/** Twelve trumps, and twelve ranks in any other suit. */
export const FACES = 2 * RANKS.length;
/** What the other seat has shown of a suit by its play. */
const [UNPLAYED, DISCARDED, PLAYED_TO_WIN, LET_PASS] = [0, 1, 2, 3];
export const LEAD_CLASSES = 1 + 4 * 7 * 3;
export const TRUMPING_CLASSES = 7 * 3 * 4;
export const GUARD_CLASSES = 3 * 3 * 6;
export const SHOWN_CLASSES = 3 * FACES;
/** A count of cards from 0 to 11, in seven steps and in four. */
const FINE = [0, 1, 2, 3, 4, 4, 5, 5, 6, 6, 6, 6];
const COARSE = [0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3];

/** For each card as a lead, the ranks that beat it: plain ones of its suit, and titled trumps. */
const BEATERS = { low: beaters(POWER.low), high: beaters(POWER.high) };

function beaters(power: Uint8Array): Record<"plain" | "titled", Uint16Array> {
  const ranksOver = (titled: number): Uint16Array =>
    Uint16Array.from(range(CODES), (lead) =>
      range(CODES)
        .filter((card) => TITLED[card] === titled)
        .filter(
          (card) => (power[lead * CODES + card] as number) > (power[lead * (CODES + 1)] as number),
        )
        .reduce((ranks, card) => ranks | (1 << (card % RANKS.length)), 0),
    );
  return { plain: ranksOver(0), titled: ranksOver(1) };
}

export function faceOf(card: Code): number {
  return card < RANKS.length ? card : RANKS.length + (card % RANKS.length);
}

/** What the seat on turn can see, sorted into classes. It never reads a card that is hidden from it. */
export class VisibleCards {
  /** The slots that it holds. */
  own: Slots = 0;
  /** The other seat's slots that lie face up. */
  shown: Slots = 0;
  private duel!: Duel;
  private seat = 0;
  private beaters = BEATERS.low;
  /** By suit, one bit for each rank. */
  private readonly unseen = new Uint16Array(4);
  private readonly past = new Uint8Array(4);
  /** The suits of its own face-up cards, one bit each. */
  private ownShownSuits = 0;

  look(duel: Duel): void {
    const { position, turn, dealt } = duel;
    const faceUp = (1 << position.faceUp) - 1;
    const theirs = position.held[turn ^ 1] as Slots;
    this.duel = duel;
    this.seat = turn;
    this.beaters = BEATERS[position.settings.trumpCourts];
    this.own = (position.held[turn] as Slots) & ((1 << dealt) - 1);
    this.shown = theirs & faceUp;
    this.ownShownSuits = 0;
    for (let suit = 0; suit < 4; suit++) {
      this.unseen[suit] = WHOLE_SUIT;
      this.past[suit] = UNPLAYED;
    }
    for (let slot = 0; slot < CARDS_EACH; slot++) {
      if (slot < dealt) this.see(position.card(turn, slot));
      if (this.own & faceUp & (1 << slot))
        this.ownShownSuits |= 1 << suitIndex(position.card(turn, slot));
      if (this.shown & (1 << slot)) this.see(position.card(turn ^ 1, slot));
      if (~theirs & (1 << slot)) this.seePlayed(slot);
    }
  }

  /** As a lead: how many unseen plain cards beat it, whether a shown card does, and its suit's past. */
  leadClass(card: Code): number {
    if (TITLED[card] === 1) return 0;
    const suit = suitIndex(card);
    const hidden = sizeOf((this.unseen[suit] as number) & (this.beaters.plain[card] as number));
    const past = this.duel.letPass(this.seat ^ 1, card) ? LET_PASS : (this.past[suit] as number);
    const beaten = this.cheapestBeater(card, this.seat ^ 1, this.shown);
    return 1 + (past * 7 + (FINE[hidden] as number)) * 3 + beaten;
  }

  /** As a lead: how many unseen trumps beat it, and whether the other seat has seen its suit coming. */
  trumpingClass(card: Code): number {
    const hidden = sizeOf((this.unseen[0] as number) & (this.beaters.titled[card] as number));
    const beaten = this.cheapestBeater(card, this.seat ^ 1, this.shown);
    const expected = (this.ownShownSuits >> suitIndex(card)) & 1;
    const sort = TITLED[card] === 1 ? 0 : card < RANKS.length ? 1 : 2 + expected;
    return (hidden * 3 + beaten) * 4 + sort;
  }

  /** As an answer: how many shown cards it beats and, as the best of its suit, how many unseen ones. */
  guardClass(card: Code): number {
    const { position } = this.duel;
    let shown = 0;
    for (let rest = this.shown; rest !== 0; rest &= rest - 1) {
      if (this.beats(card, position.card(this.seat ^ 1, firstSlot(rest)))) shown++;
    }
    if (TITLED[card] === 1) return shown * 6;
    const start = ((this.past[suitIndex(card)] as number) * 3 + shown) * 6;
    if (this.cheapestBeater(card, this.seat, this.own) === 2) return start + 1;
    const lower = (this.unseen[suitIndex(card)] as number) & ((1 << (card % RANKS.length)) - 1);
    return start + 2 + (COARSE[card < RANKS.length ? 0 : sizeOf(lower)] as number);
  }

  /** One of the other seat's shown cards, and how the seat on turn could beat it. */
  shownClass(slot: Slot): number {
    const card = this.duel.position.card(this.seat ^ 1, slot);
    return faceOf(card) * 3 + this.cheapestBeater(card, this.seat, this.own);
  }

  /** 0 if none of `slots` beats `lead`, 1 if it takes a titled trump, and 2 if a plain card does. */
  private cheapestBeater(lead: Code, seat: number, slots: Slots): number {
    let best = 0;
    for (let rest = slots; rest !== 0; rest &= rest - 1) {
      const card = this.duel.position.card(seat, firstSlot(rest));
      if (this.beats(card, lead)) best = Math.max(best, 2 - (TITLED[card] as number));
    }
    return best;
  }

  private beats(card: Code, lead: Code): boolean {
    return this.duel.position.powerOf(card, lead) > this.duel.position.powerOf(lead, lead);
  }

  private seePlayed(slot: Slot): void {
    const card = this.duel.position.card(this.seat ^ 1, slot);
    this.see(card);
    if (TITLED[card] === 1) return;
    const ducked = this.duel.deedOf(this.seat ^ 1, slot) === DUCKED;
    // The higher of the two, so that the order of the slots does not matter.
    const suit = suitIndex(card);
    this.past[suit] = Math.max(this.past[suit] as number, ducked ? DISCARDED : PLAYED_TO_WIN);
  }

  private see(card: Code): void {
    const suit = suitIndex(card);
    this.unseen[suit] = (this.unseen[suit] as number) & ~(1 << (card % RANKS.length));
  }
}
