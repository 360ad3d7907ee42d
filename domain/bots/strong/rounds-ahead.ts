import type { Bet } from "../../game/events.ts";
import { range } from "../../lists.ts";
import { RAISE } from "../../rules/betting.ts";
import { leftOf, type Seat } from "../../rules/seats.ts";
import { OPENING_STAKE } from "../../rules/settings.ts";
import { ROUNDS } from "../fast/position.ts";
import { raiseChance, surrenderChance } from "./bet-styles.ts";
import { gameChance } from "./game-chance.ts";
import type { Sampler } from "./sampler.ts";

const STAKES = range(OPENING_STAKE.stakes + 2 * ROUNDS * RAISE + 1);
/** Below this strength the bot expects that it would surrender to a later raise. */
const SURRENDER_BELOW = -1.7;
/** A raise says that the raiser's cards are good, so raising back takes better ones. */
const RERAISE_MARGIN = 0.3;

/**
 * The rest of the betting in one sampled deal, valued as the chance of winning the game. Each bettor
 * decides on the cards that he would have seen by then, never on how the deal turns out.
 */
export class RoundsAhead {
  /** The hand strength above which the bot means to raise in later rounds. */
  raiseAbove = 0;
  private readonly sampler: Sampler;
  private readonly isForeman: boolean;
  private readonly rival: Seat;
  private readonly weNeed: number;
  private readonly theyNeed: number;
  /** By stake. */
  private readonly ifWon: Float64Array;
  private readonly ifLost: Float64Array;
  private ifPlayed: Float64Array;
  /** By round. */
  private readonly strengths = new Float64Array(ROUNDS);
  private readonly surrenders = new Float64Array(ROUNDS);
  private readonly raises = new Float64Array(ROUNDS);
  private readonly corneredRaises = new Float64Array(ROUNDS);

  constructor(sampler: Sampler, weNeed: number, theyNeed: number, edge: number) {
    const { seat, foreman, position } = sampler.evidence;
    this.sampler = sampler;
    this.isForeman = seat === foreman;
    this.rival = this.isForeman ? leftOf(seat, position.players) : foreman;
    this.weNeed = weNeed;
    this.theyNeed = theyNeed;
    this.ifWon = Float64Array.from(STAKES, (stake) => gameChance(weNeed - stake, theyNeed, edge));
    this.ifLost = Float64Array.from(STAKES, (stake) => gameChance(weNeed, theyNeed - stake, edge));
    this.ifPlayed = this.ifWon;
  }

  /** About what one point of the stake is worth at this score. */
  point(): number {
    const stake = OPENING_STAKE.stakes + 2 * RAISE;
    return ((this.ifWon[stake] as number) - (this.ifLost[stake] as number)) / (2 * stake);
  }

  /** Samples a deal, and gives 1 if the bot's team takes its tricks. */
  nextDeal(fromRound: number): number {
    const { sampler, rival, isForeman } = this;
    const { seat, position } = sampler.evidence;
    sampler.next();
    const won = sampler.wins(null);
    this.ifPlayed = won === 1 ? this.ifWon : this.ifLost;
    const betStyle = sampler.betStyleOf[rival] as number;
    for (let round = fromRound; round < ROUNDS; round++) {
      const theirs = sampler.strength.of(position.cards, rival, round);
      this.strengths[round] = sampler.strength.of(position.cards, seat, round);
      this.surrenders[round] = surrenderChance(betStyle, theirs, false);
      this.raises[round] = raiseChance(betStyle, theirs, isForeman, false);
      this.corneredRaises[round] = raiseChance(betStyle, theirs, isForeman, true);
    }
    return won;
  }

  /** What the bot's `bet` is worth. `stake` is what a surrender would cost now. */
  after(bet: Bet, round: number, stake: number): number {
    if (bet === "surrender") return this.ifLost[stake] as number;
    if (bet === "pass") return this.from(round + 1, stake);
    if (bet === "accept") return this.from(round + 1, stake + RAISE);
    if (!this.isForeman) return this.theyAnswer(round, stake + RAISE);
    const raise = this.theyRaise(round, stake);
    const raisedBack = this.weAnswer(round, stake + RAISE);
    return raise * raisedBack + (1 - raise) * this.theyAnswer(round, stake);
  }

  private from(round: number, stake: number): number {
    if (round === ROUNDS) return this.ifPlayed[stake] as number;
    const strength = this.strengths[round] as number;
    if (this.isForeman)
      return this.after(strength > this.raiseAbove ? "raise" : "pass", round, stake);
    const raise = this.theyRaise(round, stake);
    const raised =
      strength > this.raiseAbove + RERAISE_MARGIN
        ? this.after("raise", round, stake)
        : this.weAnswer(round, stake);
    return raise * raised + (1 - raise) * this.from(round + 1, stake);
  }

  private theyRaise(round: number, stake: number): number {
    return (stake >= this.weNeed ? this.corneredRaises : this.raises)[round] as number;
  }

  private theyAnswer(round: number, stake: number): number {
    const surrender = stake >= this.weNeed ? 0 : (this.surrenders[round] as number);
    const accepted = this.from(round + 1, stake + RAISE);
    return surrender * (this.ifWon[stake] as number) + (1 - surrender) * accepted;
  }

  private weAnswer(round: number, stake: number): number {
    const givesUp = (this.strengths[round] as number) < SURRENDER_BELOW && stake < this.theyNeed;
    return this.after(givesUp ? "surrender" : "accept", round, stake);
  }
}
