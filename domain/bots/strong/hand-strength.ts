import { CARDS_EACH } from "../../rules/deal.ts";
import type { Seat } from "../../rules/seats.ts";
import type { Settings } from "../../rules/settings.ts";
import { KIND, KINDS } from "../fast/codes.ts";
import { OWN_CARDS } from "../fast/position.ts";

const UNSEEN = KINDS.length;
/** A weight for each kind of card and for an unseen one, in the Foreman's team and in the other. */
export const STRENGTH_WEIGHTS = 2 * (UNSEEN + 1);

/** What the bettors can see of a deal whose `cards` are in the order dealt. Rounds count from 0. */
export class HandStrength {
  readonly players: number;
  readonly twoUp: boolean;
  readonly ownCards: readonly number[];
  readonly foreman: Seat;
  readonly weights: Float64Array;

  constructor({ players, deal }: Settings, foreman: Seat, weights: Float64Array) {
    this.players = players;
    this.twoUp = deal === "two-up";
    this.ownCards = OWN_CARDS[deal];
    this.foreman = foreman;
    this.weights = weights;
  }

  /** How many of `seat`'s cards `bettor` has seen when he speaks. */
  seen(bettor: Seat, seat: Seat, round: number): number {
    if (seat === bettor) return this.ownCards[round] as number;
    if (!this.twoUp) return 1;
    return round > 0 || (seat - this.foreman + this.players) % this.players < 2 ? 2 : 1;
  }

  /** Which weight counts for a card of `seat`'s, or for one that is unseen. */
  index(seat: Seat, card: number | null): number {
    const kind = card === null ? UNSEEN : (KIND[card] as number);
    return ((seat ^ this.foreman) & 1) * (UNSEEN + 1) + kind;
  }

  /** The log of the odds that `bettor`'s team wins the hand, from the cards that he can see. */
  of(cards: Uint8Array, bettor: Seat, round: number): number {
    let sum = 0;
    for (let seat = 0; seat < this.players; seat++) {
      const seen = this.seen(bettor, seat, round);
      sum += (CARDS_EACH - seen) * (this.weights[this.index(seat, null)] as number);
      for (let k = 0; k < seen; k++) {
        sum += this.weights[this.index(seat, cards[seat * CARDS_EACH + k] as number)] as number;
      }
    }
    return bettor === this.foreman ? sum : -sum;
  }
}

export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}
