import { botMove, type Knowledge } from "../../../domain/bots/bot.ts";
import { duelMove } from "../../../domain/bots/duel/duel-move.ts";
import { seededRandom } from "../../../domain/bots/random.ts";
import { searchMove } from "../../../domain/bots/strong/search-move.ts";
import type { Move } from "../../../domain/game/commands.ts";
import { POLICIES } from "./policies.ts";

export type Contestant = (knowledge: Knowledge, seed: string) => Move;

const casual: Contestant = (knowledge, seed) => botMove("casual", knowledge, seed);

/** The three levels as they ship, and variations on them. */
export const CONTESTANTS = {
  random: (knowledge, seed) => botMove("random", knowledge, seed),
  casual,
  strong: (knowledge, seed) => botMove("strong", knowledge, seed),
  search: (knowledge, seed) => searchMove(knowledge, seededRandom(seed), true),
  leaky: (knowledge, seed) => duelMove(knowledge, POLICIES.leaky, seededRandom(seed)),
  "always-raise": (knowledge, seed) =>
    knowledge.view.legalActions.find(({ type }) => type === "raise") ?? casual(knowledge, seed),
  "never-surrender": (knowledge, seed) => {
    const move = casual(knowledge, seed);
    return move.type === "surrender" ? { type: "accept" } : move;
  },
  "never-raise": (knowledge, seed) => {
    const move = casual(knowledge, seed);
    if (move.type !== "raise") return move;
    return { type: knowledge.view.hand?.offer === null ? "pass" : "accept" };
  },
} satisfies Record<string, Contestant>;

export type Name = keyof typeof CONTESTANTS;
