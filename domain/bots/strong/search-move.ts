import type { Move } from "../../game/commands.ts";
import { nth } from "../../lists.ts";
import { cardOf } from "../fast/codes.ts";
import { type Knowledge, ownTurn } from "../knowledge.ts";
import type { Random } from "../random.ts";
import { chooseBet } from "./choose-bet.ts";
import { chooseCard } from "./choose-card.ts";
import { evidenceOf } from "./evidence.ts";
import { Sampler } from "./sampler.ts";

/** Guesses the unseen cards many times, and plays each guess out after each move. */
export function searchMove(knowledge: Knowledge, random: Random, bluffs: boolean): Move {
  const { view } = knowledge;
  const { seat, hand } = ownTurn(view);
  if (view.legalActions.length === 1) return nth(view.legalActions, 0);
  const sampler = new Sampler(evidenceOf(knowledge), random);
  if (hand.phase === "betting") return { type: chooseBet(view, sampler, bluffs ? random : null) };
  const code = sampler.evidence.position.card(seat, chooseCard(sampler));
  return { type: "play", card: cardOf(code, hand.trump) };
}
