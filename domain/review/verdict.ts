import type { Knowledge } from "../bots/knowledge.ts";
import type { Chances } from "../bots/outlook.ts";
import { seededRandom } from "../bots/random.ts";
import { favouriteMove, outlookOf } from "../bots/strong/strong.ts";
import { sha256 } from "../fairness/hash.ts";
import type { Move } from "../game/commands.ts";
import { nth, range } from "../lists.ts";

/** Guesses in a row resemble each other, so the noise is measured between batches of them. */
const BATCHES = 30;
const BATCH = 50;
/** How many standard errors a loss must exceed. A game has dozens of decisions, so two are too few. */
const CLEAR = 3.5;
/** Where every guess agrees there is no spread, and sums still differ in their last digits. */
const ROUNDING = 1e-9;
/**
 * The least loss worth a mark. It also covers deals too rare to be among the guesses, which leave no
 * spread: those make up under 3 in 1,500.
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
  const best = favouriteMove(knowledge, random);
  const same = JSON.stringify(best) === JSON.stringify(move);
  // New guesses, since those that made a move look best would flatter it.
  const outlook = outlookOf(knowledge, random);
  const batches = range(BATCHES).map(() => {
    const guesses = range(BATCH).map(() => outlook.guess(same ? [best] : [best, move]));
    const after = (index: number): Chances => meanOf(guesses.map((guess) => nth(guess, index)));
    return { best: after(0), move: after(same ? 0 : 1) };
  });
  const afterBest = meanOf(batches.map((batch) => batch.best));
  const afterMove = meanOf(batches.map((batch) => batch.move));
  const loss = afterBest.game - afterMove.game;
  const spread = mean(batches.map((batch) => (batch.best.game - batch.move.game - loss) ** 2));
  const noise = Math.max(CLEAR * Math.sqrt(spread / (BATCHES - 1)), ROUNDING);
  const throwsHand = move.type === "play" && afterBest.hand - afterMove.hand >= LEAST_OF_HAND;
  const marked = loss > noise && (loss >= LEAST_OF_GAME || throwsHand);
  return { best, afterBest, afterMove, loss, noise, marked };
}

function meanOf(all: readonly Chances[]): Chances {
  return { hand: mean(all.map(({ hand }) => hand)), game: mean(all.map(({ game }) => game)) };
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
