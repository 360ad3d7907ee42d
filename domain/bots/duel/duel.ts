import { RANKS } from "../../cards/cards.ts";
import { RAISE } from "../../rules/betting.ts";
import { CARDS_EACH } from "../../rules/deal.ts";
import { OPENING_STAKE, type Settings } from "../../rules/settings.ts";
import { type Code, suitIndex, TITLED } from "../fast/codes.ts";
import { OWN_CARDS, Position, ROUNDS, type Slot } from "../fast/position.ts";

/** A card's slot, or one of the three bets. `STAYS` is a pass or an acceptance. */
export type Act = number;
/** A set of acts, one bit each. */
export type Acts = number;
export const [STAYS, RAISES, SURRENDERS] = [0, 1, 2];
/** What a card did in its trick. */
export const [LED, TOOK, DUCKED] = [0, 1, 2];
/** The points that the Foreman wins, or below 0 loses. */
export type Outcome = number;
/** A round has up to three turns. */
export const BET_TURNS = 3 * ROUNDS;
export const MOST_STAKE = OPENING_STAKE.stakes + 2 * ROUNDS * RAISE;

export function isDuel({ players, rules }: Settings): boolean {
  return players === 2 && rules === "stakes";
}

/**
 * A whole hand of two-player `stakes`, bets and tricks, changed in place. The Foreman is seat 0,
 * and each seat's `cards` are in the order dealt. Copies share `cards` and `needs`.
 */
export class Duel {
  readonly position: Position;
  /** By seat, the points that it lacks to win the game. */
  readonly needs: Int32Array;
  /** From 0. It is `ROUNDS` once the tricks begin. */
  round = 0;
  /** How many raises this round has seen. */
  raises = 0;
  /** The raises of each earlier round, as digits in base 3. */
  earlierRaises = 0;
  /** What a surrender would cost now. */
  stake: number = OPENING_STAKE.stakes;
  /** 0 while the hand goes on. */
  outcome: Outcome = 0;
  /** Two bits for each of the ten cards. */
  private deeds = 0;
  /** By seat and suit, the lowest rank led that it did not beat in that suit. */
  private readonly unbeaten = new Uint8Array(8).fill(RANKS.length);
  private readonly ownCards: readonly number[];

  constructor(settings: Settings, cards: Uint8Array, needs: Int32Array) {
    this.position = new Position(settings, cards, 0);
    this.needs = needs;
    this.ownCards = OWN_CARDS[settings.deal];
  }

  get betting(): boolean {
    return this.round < ROUNDS;
  }

  get turn(): number {
    return this.betting ? this.raises & 1 : this.position.turn;
  }

  /** How many cards each seat has been dealt so far. */
  get dealt(): number {
    return this.betting ? (this.ownCards[this.round] as number) : CARDS_EACH;
  }

  legal(): Acts {
    if (!this.betting) return this.position.legal();
    const raise = this.raises < 2 ? 1 << RAISES : 0;
    return (1 << STAYS) | raise | (this.raises > 0 ? 1 << SURRENDERS : 0);
  }

  act(act: Act): void {
    if (this.betting) this.bet(act);
    else this.play(act);
  }

  /** What a played card did. */
  deedOf(seat: number, slot: Slot): number {
    return (this.deeds >> (2 * (seat * CARDS_EACH + slot))) & 3;
  }

  /** Whether `seat` has let this card, or a lower one of its suit, pass without beating it in suit. */
  letPass(seat: number, card: Code): boolean {
    return (this.unbeaten[seat * 4 + suitIndex(card)] as number) <= card % RANKS.length;
  }

  copyFrom(other: Duel): this {
    this.position.copyFrom(other.position);
    this.round = other.round;
    this.raises = other.raises;
    this.earlierRaises = other.earlierRaises;
    this.stake = other.stake;
    this.outcome = other.outcome;
    this.deeds = other.deeds;
    for (let at = 0; at < 8; at++) this.unbeaten[at] = other.unbeaten[at] as number;
    return this;
  }

  copy(): Duel {
    return new Duel(this.position.settings, this.position.cards, this.needs).copyFrom(this);
  }

  private bet(act: Act): void {
    if (act === SURRENDERS) {
      this.outcome = this.turn === 0 ? -this.stake : this.stake;
      return;
    }
    if (this.raises > 0) this.stake += RAISE;
    if (act === RAISES) {
      this.raises++;
      return;
    }
    this.earlierRaises = this.earlierRaises * 3 + this.raises;
    this.raises = 0;
    this.round++;
  }

  private play(slot: Slot): void {
    const { position } = this;
    const { turn, placed, lead } = position;
    position.play(slot);
    if (placed === 0) return;
    const took = position.turn === turn;
    this.deeds |= (took ? TOOK : DUCKED) << (2 * (turn * CARDS_EACH + slot));
    if (TITLED[lead] === 0 && (!took || TITLED[position.top] === 1)) {
      const at = turn * 4 + suitIndex(lead);
      this.unbeaten[at] = Math.min(this.unbeaten[at] as number, lead % RANKS.length);
    }
    const winner = position.winner();
    if (winner !== null) this.outcome = winner === 0 ? this.stake : -this.stake;
  }
}
