import type { Move } from "../game/commands.ts";
import type { BotLevel } from "../game/events.ts";
import { ENGLISH } from "../text/en/cards.ts";
import { type HintMessage, hints } from "../text/en/hints.ts";
import { say } from "../text/message.ts";
import type { Knowledge } from "./knowledge.ts";
import { seededRandom } from "./random.ts";
import { betReason } from "./reasons/bet.ts";
import { cardReason } from "./reasons/card.ts";
import { favouriteMove, handChance } from "./strong/strong.ts";

export interface Hint {
  readonly action: Move;
  readonly reason: string;
  /** `reason` as codes with parameters. */
  readonly why: readonly HintMessage[];
  /** Of taking three tricks after this move, if nobody surrenders. From 0 to 1. */
  readonly winChance: number;
  /** Who `winChance` takes to play on, in every seat. */
  readonly assumes: BotLevel;
}

/** The move that the strong bot likes best, explained for someone who is learning. */
export function hint(knowledge: Knowledge, seed: string): Hint {
  const random = seededRandom(seed);
  const action = favouriteMove(knowledge, random);
  const winChance = Math.round(100 * handChance(knowledge, action, random)) / 100;
  const why =
    action.type === "play"
      ? cardReason(knowledge, action.card)
      : betReason(knowledge.view, action.type, winChance);
  return { action, reason: say(hints, why, ENGLISH), why, winChance, assumes: "strong" };
}
