import type { Game } from "../../../domain/game/game.ts";
import { nth } from "../../../domain/lists.ts";
import type { Seat } from "../../../domain/rules/seats.ts";
import type { GameEvent } from "../../sdk/api.ts";

/** The seat under review, and the step on show, counted from 0. */
export interface Place {
  readonly seat: Seat;
  readonly step: number;
}

/** The events that a hand's replay steps through. `games` has the game after each event. */
export function stepsOf(
  events: readonly GameEvent[],
  games: readonly Game[],
  hand: number,
): GameEvent[] {
  const own = events.filter(({ seq }) => nth(games, seq - 1).hand?.number === hand);
  // The game's end is a step of the hand only if it cut the hand short.
  const isPlayedOut = own.some(({ type }) => type === "HandEnded");
  const unshown = ["HandStarted", "SeedRevealed", ...(isPlayedOut ? ["GameEnded"] : [])];
  return own.filter(({ type }) => !unshown.includes(type));
}

export function stepAt(steps: readonly GameEvent[], seq: number): number {
  return steps.findLastIndex((event) => event.seq <= seq);
}

/** The address counts steps from 1, as the page does, and seats from 0, as the API does. */
export function replayHref(id: string, hand: number, { seat, step }: Place): string {
  return `#/games/${id}/hands/${hand}?seat=${seat}&step=${step + 1}`;
}
