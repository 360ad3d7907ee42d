import type { Move } from "../game/commands.ts";

/** Chances from 0 to 1, for the team of the seat on turn. */
export interface Chances {
  /** Of taking three tricks, if nobody surrenders. */
  readonly hand: number;
  /** Of winning the game. */
  readonly game: number;
}

/** Where the moves of the seat on turn lead, if the strong bot plays on in every seat. */
export interface Outlook {
  /** Guesses the unseen cards once, and plays that guess out after each of `moves`. */
  guess(moves: readonly Move[]): Chances[];
  /** A move's chances, given the means of many guesses. */
  corrected(shares: Chances): Chances;
}

export function meanChances(all: readonly Chances[]): Chances {
  const mean = (of: keyof Chances): number =>
    all.reduce((sum, one) => sum + one[of], 0) / all.length;
  return { hand: mean("hand"), game: mean("game") };
}
