import type { Move } from "../../game/commands.ts";
import { nth } from "../../lists.ts";
import { cardOf } from "../fast/codes.ts";
import { type Knowledge, ownTurn } from "../knowledge.ts";
import type { Outlook } from "../outlook.ts";
import type { Random } from "../random.ts";
import { chooseBet } from "./choose-bet.ts";
import { chooseCard } from "./choose-card.ts";
import { evidenceOf } from "./evidence.ts";
import { Sampler } from "./sampler.ts";
import { searchOutlook } from "./search-outlook.ts";

const ESTIMATE_DEALS = 2000;

export function strongMove(knowledge: Knowledge, random: Random): Move {
  return searchMove(knowledge, random, true);
}

/** The move that the strong bot likes best, and so not an occasional bluff. */
export function favouriteMove(knowledge: Knowledge, random: Random): Move {
  return searchMove(knowledge, random, false);
}

export function outlookOf(knowledge: Knowledge, random: Random): Outlook {
  return searchOutlook(knowledge, random);
}

function searchMove(knowledge: Knowledge, random: Random, bluffs: boolean): Move {
  const { view } = knowledge;
  const { seat, hand } = ownTurn(view);
  if (view.legalActions.length === 1) return nth(view.legalActions, 0);
  const sampler = new Sampler(evidenceOf(knowledge), random);
  if (hand.phase === "betting") return { type: chooseBet(view, sampler, bluffs ? random : null) };
  const code = sampler.evidence.position.card(seat, chooseCard(sampler));
  return { type: "play", card: cardOf(code, hand.trump) };
}

/**
 * The chance of taking three tricks after `move`, if nobody surrenders. It samples new deals, since
 * those that made a move look best would overestimate it.
 */
export function handChance(knowledge: Knowledge, move: Move, random: Random): number {
  const outlook = outlookOf(knowledge, random);
  let wins = 0;
  for (let deal = 0; deal < ESTIMATE_DEALS; deal++) wins += nth(outlook.guess([move]), 0).hand;
  return wins / ESTIMATE_DEALS;
}
