import type { Card, Suit } from "../cards/cards.ts";
import type { Move } from "../game/commands.ts";
import type { DataOf } from "../game/events.ts";
import type { Seat } from "../rules/seats.ts";
import type { Verdict } from "./verdict.ts";

/** A betting round from 1 to 3, or a trick from 1 to 5. */
export interface Moment {
  readonly phase: "betting" | "tricks";
  readonly number: number;
}

/** A move that the player chose. One that was forced, or made for them, is not judged. */
export interface Decision extends Verdict {
  readonly hand: number;
  /** Of the move's event. */
  readonly seq: number;
  readonly moment: Moment;
  readonly move: Move;
}

/** The chance of winning the hand as the seat could judge it, just after the event `seq`. */
export interface ChartPoint {
  readonly seq: number;
  readonly chance: number;
  /** Of the seat's move that it goes with, or of the hand's decision. */
  readonly moment: Moment;
}

/** The biggest step of the chart. That to the result counts only if no earlier one is large. */
export interface TurningPoint {
  readonly from: ChartPoint;
  readonly to: ChartPoint;
  /** Where the step came, and the event that shows it best. */
  readonly seq: number;
  readonly moment: Moment;
  /** The seat's own move, or else the deal and the others' moves. */
  readonly ownMove: Move | null;
  /** The card that took the trick, if that was open when the seat last played. */
  readonly trickTaker: Card | null;
}

export interface HandReview {
  readonly hand: number;
  readonly seat: Seat;
  readonly trump: Suit;
  /** Null for a hand that was cut short. */
  readonly result: DataOf<"HandEnded"> | null;
  readonly decisions: readonly Decision[];
  /** How many moves the service made for the seat's late or absent player. */
  readonly autoplayed: number;
  /** Before and after each of the seat's moves, then 0 or 1 once decided. No two share a `seq`. */
  readonly chart: readonly ChartPoint[];
  /** Null if the chance hardly moved. */
  readonly turningPoint: TurningPoint | null;
}

export interface Review {
  readonly seat: Seat;
  readonly hands: readonly HandReview[];
  /** At most three marked decisions, the costliest first. */
  readonly costliest: readonly Decision[];
}

/** How many of the seat's turns have been judged. */
export interface Progress {
  readonly done: number;
  readonly total: number;
}
