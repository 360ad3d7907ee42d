import { counted } from "../../grammar.ts";
import { type Actor, type Sides, usAndThem } from "./terms.ts";

/** Why a game ended, who won, and what was checked. */
export const playEnding = {
  resigned: (who: Actor): string => `${who.name} resigned.`,
  timeout: (who: Actor): string => `${who.name} ran out of time.`,
  aborted: "The host left.",
  expired: "The table never filled.",
  abandoned: "Everyone was away.",
  closedByOperator: "The operator closed this game.",
  won: (score: Sides): string => `You win the game: ${usAndThem(score)}.`,
  lost: (score: Sides): string => `They win the game: ${usAndThem(score)}.`,
  noWinner: (score: Sides): string => `Nobody wins: ${usAndThem(score)}.`,
  toReview: (command: string): string => `To see what your moves cost: ${command}`,
  checkedNoDeal: "Checked on this machine: the table's log, in which nothing was dealt.",
  checked: (hands: number): string =>
    `Checked on this machine: ${counted(hands, "hand", "hands")}, with every deal, move and score.`,
  unknownCut: "The last cut is in your name, but was not noted here.",
};

/** `seq` is the first event that is wrong, if the fault lies in one. */
type Finding = { seq: number | null; reason: string };

function from({ seq, reason }: Finding): string {
  return `${seq === null ? "" : ` from event ${seq}`}. ${reason}`;
}

/** What the check of a log found. */
export const verdictLines = {
  warning: (warning: string): string => `Warning: ${warning}`,
  holds: "The log holds.",
  holdsWithSealed: (hands: number): string =>
    `The log holds, with ${counted(hands, "sealed hand", "sealed hands")} checked only as far as public facts allow.`,
  unknown: (p: Finding): string => `This verifier cannot judge the log${from(p)}`,
  fails: (p: Finding): string => `The log DOES NOT HOLD${from(p)}`,
};
