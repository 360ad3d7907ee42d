import type { Mark, Marked } from "./marks.ts";

export const homePage = {
  motto: "The card game of 1426, in which a commoner beats the King, and the Devil beats the Pope.",
  start: "Start a game",
  table: "Table",
  bots: "Bots",
  play: "Play against bots",
  setUp: "Set up a table for friends",
  lesson: "Learn to play in three minutes",
  learn: <T>(link: Mark<T>): Marked<T> => ["New to it? ", link("Learn it in three minutes"), "."],
  saveCode: "Save your recovery code, so that you never lose your games.",
};

/** The player's own games, and the open tables. */
export const gameLists = {
  yours: "Your games",
  open: "Open tables",
  noneOpen: "No public table is waiting for players.",
  refresh: "Look again",
  program: (name: string): string => `${name} (program)`,
  bots: (count: number): string => `${count} bots`,
  yourTable: "Your table",
  league: "A league's game.",
  due: (what: "seal" | "cut", left: string): string => `Your ${what} is due, ${left}`,
  awaited: (what: "seal" | "cut", left: string): string => `Waiting for ${what}s, ${left}`,
  waiting: "Waiting for players",
  closed: "Closed by the operator",
  away: "You are away",
  yourTurn: "Your turn",
  partnersTurn: "Your partner's turn",
  theirTurn: "Their turn",
  heldBack: "Your cut is not sent: see why",
  cutLost: "Your cut is due, but is not here",
};

export const invitationList = {
  title: "Invitations",
  someone: "Someone",
  fixture: <T>(league: T): Marked<T> => [league, ": your next game"],
  rematch: <T>(name: T): Marked<T> => [name, " asks for a rematch"],
  invites: <T>(name: T): Marked<T> => [name, " invites you"],
  sitBy: (time: string): string => `Your side loses unless it has sat down by ${time}.`,
  forfeit: "If your time runs out, your side loses.",
  toLeague: "Go to the league",
  accept: "Accept",
  decline: "Decline",
  /** Read aloud after either button's name. */
  which: (name: string): string => `the invitation from ${name}`,
};
