import { RAISE } from "../../rules/betting.ts";
import { OPENING_STAKE } from "../../rules/settings.ts";
import { gameChance } from "../strong/game-chance.ts";
import { MOST_STAKE, type Outcome } from "./duel.ts";

const OPENING = OPENING_STAKE.stakes;
/** A hand has up to six raises, and the last step stands for more than that. */
export const RAISE_STEPS = 8;
/** Seven stakes, won or lost. */
const OUTCOMES = 2 * (RAISE_STEPS - 1);
export const TALLIES = RAISE_STEPS * RAISE_STEPS * OUTCOMES;
/** Further from the target than this, a formula is near enough. */
const MOST_NEED = 128;

/** How many more raises would make the stake enough to win the game. */
export function raisesToWin(need: number, stake: number): number {
  return Math.min(Math.max(Math.ceil((need - stake) / RAISE), 0), RAISE_STEPS - 1);
}

/** Where a hand's outcome is counted. People bet differently when the game can end. */
export function tallyOf(foremanNeeds: number, dealerNeeds: number, outcome: Outcome): number {
  const score =
    raisesToWin(foremanNeeds, OPENING) * RAISE_STEPS + raisesToWin(dealerNeeds, OPENING);
  return score * OUTCOMES + (2 * (Math.abs(outcome) - OPENING)) / RAISE + (outcome > 0 ? 0 : 1);
}

/** The chance of winning a duel's game at every score, worked back from how often hands end each way. */
export class GameChances {
  /** The next Foreman's, at `what he needs × MOST_NEED + what the dealer needs`. */
  private readonly beforeHand = new Float64Array(MOST_NEED * MOST_NEED);

  constructor(tallies: ArrayLike<number>) {
    for (let both = 2; both < 2 * MOST_NEED; both++) {
      const most = Math.min(both, MOST_NEED) - 1;
      for (let foreman = both - most; foreman <= most; foreman++) {
        const dealer = both - foreman;
        const at = foreman * MOST_NEED + dealer;
        // The tallies are samples, and their noise must not make it better to need more.
        const ceiling = foreman > 1 ? (this.beforeHand[at - MOST_NEED] as number) : 1;
        const floor = dealer > 1 ? (this.beforeHand[at - 1] as number) : 0;
        const chance = this.expected(foreman, dealer, tallies);
        this.beforeHand[at] = Math.min(Math.max(chance, floor), ceiling);
      }
    }
  }

  /** The Foreman's chance after a hand that began with these needs. */
  after(foremanNeeds: number, dealerNeeds: number, outcome: Outcome): number {
    const foreman = foremanNeeds - Math.max(outcome, 0);
    const dealer = dealerNeeds + Math.min(outcome, 0);
    const far = Math.max(foremanNeeds, dealerNeeds) >= MOST_NEED;
    if (far || foreman <= 0 || dealer <= 0) return gameChance(foreman, dealer);
    return 1 - (this.beforeHand[dealer * MOST_NEED + foreman] as number);
  }

  private expected(foreman: number, dealer: number, tallies: ArrayLike<number>): number {
    let wins = 0;
    let hands = 0;
    for (let stake = OPENING; stake <= MOST_STAKE; stake += RAISE) {
      const at = tallyOf(foreman, dealer, stake);
      const won = tallies[at] as number;
      const lost = tallies[at + 1] as number;
      wins += won * this.after(foreman, dealer, stake) + lost * this.after(foreman, dealer, -stake);
      hands += won + lost;
    }
    return wins / hands;
  }
}
