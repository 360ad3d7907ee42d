import type { Moment } from "../../../../review/report.ts";
import { counted, plural } from "../../grammar.ts";

type Seats = readonly string[];

/** `score` has the seat's team first. */
interface Result {
  readonly won: boolean;
  readonly points: number;
  readonly surrendered: boolean;
  readonly score: string;
}

const choose = (seats: Seats): string => `Give --seat with a number or a name: ${seats.join(", ")}`;

export const reviewCommand = {
  whichSeat: (seats: Seats): string => `Whose moves? ${choose(seats)}`,
  unknownSeat: (p: { typed: string; seats: Seats }): string =>
    `"${p.typed}" is no seat or player of this game. ${choose(p.seats)}`,
  namesakes: (p: { typed: string; seats: Seats }): string =>
    `Several players are called "${p.typed}". Give --seat with a number: ${p.seats.join(", ")}`,
  noLocalGame: (id: string): string =>
    `${id} is neither a file nor a game against bots on this machine. For a game on a server, give its link, in quotes.`,
  nothingDealt: "No hand has been dealt in this game, so there is nothing to review.",
  nothingRevealed: (atEnd: boolean): string =>
    `No hand is revealed yet, so there is nothing to review. Try again once ${atEnd ? "the game" : "a hand"} has ended.`,
  progress: (p: { done: number; total: number }): string =>
    `Reviewing move ${p.done} of ${p.total}`,

  heading: (p: { seat: number; name: string }): string => `Review of seat ${p.seat}: ${p.name}`,
  legend:
    "Bars show the chance of winning the hand, from ▁ to █, by betting round (B) and trick (T).",
  column: ({ phase, number }: Moment): string => `${phase === "betting" ? "B" : "T"}${number}`,
  hand: (p: { hand: number; trump: string }): string => `Hand ${p.hand}: ${p.trump} are trump.`,
  result: ({ won, points, surrendered, score }: Result): string =>
    `${won ? "Won" : "Lost"} ${counted(points, "point", "points")} by ${surrendered ? "surrender" : "tricks"}. The score is ${score}.`,
  cutShort: "Not played to its end.",
  noChoice: "No decision to judge.",
  autoplayed: (moves: number): string =>
    `Not judged: ${counted(moves, "move", "moves")} that the service made for this seat.`,
  noMistake: (moves: number): string =>
    `No clear mistake in ${counted(moves, "decision", "decisions")}.`,
  costliest: (count: number): string => `The costliest ${plural(count, "decision", "decisions")}:`,
  inHand: (p: { hand: number; moment: string }): string =>
    `Hand ${p.hand}, ${p.moment.toLowerCase()}`,
  tally: (p: { marked: number; moves: number }): string =>
    `${counted(p.marked, "clear mistake", "clear mistakes")} in ${counted(p.moves, "decision", "decisions")}.`,
  sealed: (hands: number): string =>
    `Left out: ${counted(hands, "hand", "hands")} whose cards are not revealed yet.`,
};
