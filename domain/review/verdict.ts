import type { Knowledge } from "../bots/knowledge.ts";
import { type Chances, meanChances } from "../bots/outlook.ts";
import { seededRandom } from "../bots/random.ts";
import { favouriteMove, outlookOf } from "../bots/strong/strong.ts";
import { sha256 } from "../fairness/hash.ts";
import { isSameMove, type Move } from "../game/commands.ts";
import { nth, range } from "../lists.ts";

/** Guesses in a row resemble each other, so the noise is measured between batches of them. */
const BATCHES = 30;
const BATCH = 48;
/** How many standard errors a loss must exceed. A game has dozens of decisions, so two are too few. */
const CLEAR = 3.5;
/** Where every guess agrees there is no spread, and sums still differ in their last digits. */
const ROUNDING = 1e-9;
/**
 * The least loss worth a mark. It also covers deals too rare to be among the guesses, which leave no
 * spread: those make up under 3 in 1,440.
 */
const LEAST_OF_GAME = 0.005;
/** In a long or one-sided game no hand matters much, but a card that throws one away is still wrong. */
const LEAST_OF_HAND = 0.1;

export interface Verdict {
  /** The strong bot's choice, from what the seat knew. */
  readonly best: Move;
  readonly afterBest: Chances;
  readonly afterMove: Chances;
  /** The chance of winning the game that the move gave away. Below 0 if it did better than `best`. */
  readonly loss: number;
  /** How big a loss the sampling alone could show. */
  readonly noise: number;
  /** Whether the loss is beyond the noise, and big enough to matter. */
  readonly marked: boolean;
}

/** It is given nothing that the seat had not seen, and seeds itself, so everyone gets one answer. */
export function verdictOn(knowledge: Knowledge, move: Move): Verdict {
  const random = seededRandom(sha256(`review ${knowledge.view.version}`));
  const best = favouriteMove(knowledge, random, move);
  const moves = isSameMove(best, move) ? [best] : [best, move];
  // New guesses, since those that made a move look best would flatter it.
  const outlook = outlookOf(knowledge, random, BATCH);
  const batches = range(BATCHES).map(() => {
    const guesses = range(BATCH).map(() => outlook.guess(moves));
    const after = (index: number): Chances => meanChances(guesses.map((one) => nth(one, index)));
    return { best: after(0), move: after(moves.length - 1) };
  });
  const overall = (which: "best" | "move"): Chances =>
    outlook.corrected(meanChances(batches.map((batch) => batch[which])));
  const [afterBest, afterMove] = [overall("best"), overall("move")];
  const loss = afterBest.game - afterMove.game;
  const noise = noiseOf(
    loss,
    batches.map((batch) => batch.best.game - batch.move.game),
  );
  const throwsHand = move.type === "play" && afterBest.hand - afterMove.hand >= LEAST_OF_HAND;
  const marked = loss > noise && (loss >= LEAST_OF_GAME || throwsHand);
  return { best, afterBest, afterMove, loss, noise, marked };
}

/** From the batches' own losses. The outlook's correction stretches the noise as it did the loss. */
function noiseOf(loss: number, losses: readonly number[]): number {
  const mean = losses.reduce((sum, one) => sum + one, 0) / BATCHES;
  const squares = losses.reduce((sum, one) => sum + (one - mean) ** 2, 0);
  const stretch = Math.abs(mean) > ROUNDING ? loss / mean : 1;
  return Math.max(CLEAR * stretch * Math.sqrt(squares / BATCHES / (BATCHES - 1)), ROUNDING);
}
