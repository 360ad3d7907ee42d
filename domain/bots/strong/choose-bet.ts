import type { Bet } from "../../game/events.ts";
import type { View } from "../../game/view.ts";
import { nth } from "../../lists.ts";
import { ROUNDS } from "../fast/position.ts";
import { ownTurn } from "../knowledge.ts";
import type { Random } from "../random.ts";
import { race } from "./race.ts";
import { RoundsAhead } from "./rounds-ahead.ts";
import type { Sampler } from "./sampler.ts";

const DEALS = 1440;
/** In points of the stake, as is the price of a bluff. */
const TOLERANCE = 0.1;
const BLUFF_PRICE = 0.6;
const BLUFF_RATE = 0.15;
/** The bot expects to score a little more than its opponents. */
const EDGE = 0.05;
/** Plans for the later rounds: raise with a strong hand, with a fair one, never, or always. */
const RAISE_THRESHOLDS = [0.5, 0, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];

/** The bet that gives the best chance of winning the game or, given `random`, at times a cheap bluff. */
export function chooseBet(view: View, sampler: Sampler, random: Random | null): Bet {
  const { hand, weNeed, theyNeed } = ownTurn(view);
  const round = (hand.round ?? 1) - 1;
  // Never surrender the game, nor raise a stake that would already win it.
  const bets = view.legalActions
    .flatMap(({ type }) => (type === "play" ? [] : [type]))
    .filter((bet) => bet !== "surrender" || hand.stake < theyNeed)
    .filter((bet) => bet !== "raise" || (hand.offer ?? hand.stake) < weNeed);
  if (bets.length === 1) return nth(bets, 0);
  // One plan must serve for all deals: choosing it deal by deal would use hidden cards.
  const options = bets.flatMap((bet) => {
    const thresholds = bet === "surrender" || round === ROUNDS - 1 ? [0] : RAISE_THRESHOLDS;
    return thresholds.map((raiseAbove) => ({ bet, raiseAbove }));
  });

  const ahead = new RoundsAhead(sampler, weNeed, theyNeed, EDGE);
  const { best, behind } = race({
    options: options.length,
    deals: DEALS,
    tolerance: TOLERANCE * ahead.point(),
    score(running, worth): void {
      ahead.nextDeal(round);
      for (const option of running) {
        const { bet, raiseAbove } = nth(options, option);
        ahead.raiseAbove = raiseAbove;
        worth[option] = ahead.after(bet, round, hand.stake);
      }
    },
  });

  // If only good cards raised, a watchful opponent would know when to surrender.
  const cheap = options.some(
    ({ bet }, option) => bet === "raise" && nth(behind, option) < BLUFF_PRICE * ahead.point(),
  );
  return cheap && random !== null && random() < BLUFF_RATE ? "raise" : nth(options, best).bet;
}
