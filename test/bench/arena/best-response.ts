import { botMove } from "../../../domain/bots/bot.ts";
import { DuelOutlook } from "../../../domain/bots/duel/duel-outlook.ts";
import type { Policy } from "../../../domain/bots/duel/policy.ts";
import { strongPolicy } from "../../../domain/bots/duel/trained.ts";
import type { Knowledge } from "../../../domain/bots/knowledge.ts";
import { seededRandom } from "../../../domain/bots/random.ts";
import { BATCH, race } from "../../../domain/bots/strong/race.ts";
import type { Move } from "../../../domain/game/commands.ts";

export const GUESSES = 960;
/** In points of the stake: a difference too small to be worth more guesses. */
const TOLERANCE = 0.1;
/** In points: what a move that `strong` never makes must gain, so that noise seldom picks one. */
const HANDICAP = 0.05;

/**
 * A local best response (Lisý and Bowling, 2017) for two-player `stakes`. It keeps a range over the
 * hands of `rival`, whose policy it knows, and makes the move that wins most games against that
 * range. Theirs assumes that both sides then just call. This one plays each guess out, with the
 * rival's true policy against `strong`'s, so it also finds leaks in later bets and in the tricks.
 */
export function bestResponse(rival: Policy, guesses = GUESSES) {
  return (knowledge: Knowledge, seed: string): Move => {
    const { legalActions } = knowledge.view;
    if (legalActions.length === 1) return legalActions[0];
    // The rival never slips, so a move that it would not make with a hand rules that hand out.
    const outlook = new DuelOutlook(knowledge, seededRandom(seed), {
      rival,
      slips: 0,
      batch: BATCH,
    });
    const { history } = outlook;
    if (history.now.outcome !== 0) return legalActions[0];

    const usual = [...strongPolicy().chances(history.now)];
    const acts = legalActions
      .map((move) => history.actOf(move))
      .sort((a, b) => usual[b] - usual[a]);
    const stake = history.now.stake + (history.now.betting ? 6 : 0);
    const point = Math.abs(outlook.gameChance(stake) - outlook.gameChance(-stake)) / (2 * stake);
    const { best } = race({
      options: acts.length,
      deals: guesses,
      tolerance: TOLERANCE * point,
      score(running, worth): void {
        outlook.next();
        for (const option of running) {
          const handicap = usual[acts[option]] === 0 ? HANDICAP * point : 0;
          worth[option] = outlook.gameChance(outlook.outcomeOf(acts[option])) - handicap;
        }
      },
    });
    return history.moveOf(acts[best]);
  };
}

/** Responds in the bets alone, as in the paper, and plays its cards as `strong` does. */
export function bestBets(rival: Policy, guesses = GUESSES) {
  const respond = bestResponse(rival, guesses);
  return (knowledge: Knowledge, seed: string): Move =>
    knowledge.view.hand?.phase === "betting"
      ? respond(knowledge, seed)
      : botMove("strong", knowledge, seed);
}

/** Each is made for the policy that it is to study. */
export const RESPONSES = { "best-response": bestResponse, "best-bets": bestBets };
