import type { Card, Suit } from "../cards/cards.ts";
import { PRESETS } from "../rules/settings.ts";

/** The lesson is for two players, under the usual rules, and keeps to one trump suit. */
export const TRUMP: Suit = "H";
export const COURTS = PRESETS.stakes.trumpCourts;

/** The opponent has led, and the learner must take the trick. */
export interface Follow {
  readonly task: "follow";
  readonly lead: Card;
  readonly hand: readonly Card[];
}

/** The learner must lead a card that no unseen card can beat. */
export interface Lead {
  readonly task: "lead";
  /** The cards of the earlier tricks. */
  readonly played: readonly Card[];
  readonly hand: readonly Card[];
}

/** All five cards are dealt, and the opponent, who will lead, has made the hand's first raise. */
export interface AnswerRaise {
  readonly task: "bet";
  readonly hand: readonly Card[];
}

/** Positions only. The rules say which answers are right. */
export const STEPS = [
  { topic: "suit", task: "follow", lead: "9S", hand: ["KD", "7S", "QS", "KC", "TS"] },
  { topic: "trump", task: "follow", lead: "TC", hand: ["KH", "8C", "QH", "JC"] },
  { topic: "karnoffel", task: "follow", lead: "KS", hand: ["QS", "JD", "JH", "KH"] },
  { topic: "pope", task: "follow", lead: "2H", hand: ["KH", "6H", "6S", "KC"] },
  { topic: "devil", task: "lead", played: ["KS", "JH", "8C", "4C"], hand: ["KD", "2H", "7H"] },
  { topic: "firstTrick", task: "lead", played: [], hand: ["7H", "KS", "2H", "JH", "9D"] },
  { topic: "oberstecher", task: "follow", lead: "QC", hand: ["JC", "7H", "3H", "KD"] },
  { topic: "unterstecher", task: "follow", lead: "JD", hand: ["4H", "TD", "QH", "KS"] },
  { topic: "farbenstecher", task: "follow", lead: "TS", hand: ["9S", "KH", "5H", "QD"] },
  { topic: "bet", task: "bet", hand: ["2H", "9C", "JH", "4S", "6H"] },
] as const satisfies readonly ((Follow | Lead | AnswerRaise) & { topic: string })[];

export type Topic = (typeof STEPS)[number]["topic"];
