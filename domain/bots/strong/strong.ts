import type { Move } from "../../game/commands.ts";
import { nth, range } from "../../lists.ts";
import { isDuel } from "../duel/duel.ts";
import { duelMove, likeliestMove } from "../duel/duel-move.ts";
import { DuelOutlook } from "../duel/duel-outlook.ts";
import { strongPolicy } from "../duel/trained.ts";
import type { Knowledge } from "../knowledge.ts";
import { meanChances, type Outlook } from "../outlook.ts";
import type { Random } from "../random.ts";
import { searchMove } from "./search-move.ts";
import { searchOutlook } from "./search-outlook.ts";

const ESTIMATE_DEALS = 2000;
/** A person makes moves that the bot never would, and those must not rule his hand out. */
const SLIPS = 0.01;

/** Two-player `stakes` has a learned policy. Every other table is searched. */
export function strongMove(knowledge: Knowledge, random: Random): Move {
  if (isDuel(knowledge.view.settings)) return duelMove(knowledge, strongPolicy(), random);
  return searchMove(knowledge, random, true);
}

/**
 * The move that the strong bot likes best, and so not an occasional bluff. Where it mixes several
 * moves as equals and `made` is among them, that one.
 */
export function favouriteMove(knowledge: Knowledge, random: Random, made?: Move): Move {
  if (isDuel(knowledge.view.settings)) return likeliestMove(knowledge, strongPolicy(), made);
  return searchMove(knowledge, random, false);
}

/** Its guesses may resemble each other within a run of `batch`, but not between runs. */
export function outlookOf(knowledge: Knowledge, random: Random, batch: number): Outlook {
  if (!isDuel(knowledge.view.settings)) return searchOutlook(knowledge, random);
  return new DuelOutlook(knowledge, random, { rival: strongPolicy(), slips: SLIPS, batch });
}

/**
 * The chance of taking three tricks after `move`, if nobody surrenders. It samples new deals, since
 * those that made a move look best would overestimate it.
 */
export function handChance(knowledge: Knowledge, move: Move, random: Random): number {
  const outlook = outlookOf(knowledge, random, ESTIMATE_DEALS);
  const guesses = range(ESTIMATE_DEALS).map(() => nth(outlook.guess([move]), 0));
  return outlook.corrected(meanChances(guesses)).hand;
}
