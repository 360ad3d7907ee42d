import type { Move } from "../../game/commands.ts";
import type { Knowledge } from "../knowledge.ts";
import type { Random } from "../random.ts";
import { Dice } from "./dice.ts";
import { History } from "./history.ts";
import type { Policy } from "./policy.ts";

/** A move drawn by the policy's odds. */
export function duelMove(knowledge: Knowledge, policy: Policy, random: Random): Move {
  const history = new History(knowledge);
  return history.moveOf(new Dice(random).choose(history.now, policy.chances(history.now)));
}

/** The policy's likeliest move, or `made` if it ever makes that. */
export function likeliestMove(knowledge: Knowledge, policy: Policy, made?: Move): Move {
  const history = new History(knowledge);
  const chances = policy.chances(history.now);
  if (made !== undefined && chances[history.actOf(made)] !== 0) return made;
  return history.moveOf(chances.indexOf(Math.max(...chances)));
}
