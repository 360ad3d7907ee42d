import type { Card } from "../cards/cards.ts";
import type { Team } from "../rules/seats.ts";
import type { Bet, BotLevel, PlayerId, Time } from "./events.ts";

/** A bet or a card: what a player does on turn. */
export type Move = { readonly type: Bet } | { readonly type: "play"; readonly card: Card };

/** The cards that these moves play. None, when they are bets. */
export function playable(moves: readonly Move[]): Card[] {
  return moves.flatMap((move) => (move.type === "play" ? [move.card] : []));
}

/** What a player may do while the table is open. */
export type TableAction =
  | { readonly type: "cut"; readonly cut: string }
  | { readonly type: "seal"; readonly seal: string }
  | { readonly type: "leave" }
  /** A ban is no event. The service keeps it, and the rules pass over it. */
  | { readonly type: "remove"; readonly player: PlayerId; readonly ban?: boolean };

/** What a player may do in play, on turn or off. */
export type PresenceAction =
  | { readonly type: "resign" | "away" | "resume" }
  | { readonly type: "holiday"; readonly until: Time };

export type Action = Move | TableAction | PresenceAction;

export function isTableAction(action: Action): action is TableAction {
  return ["cut", "seal", "leave", "remove"].includes(action.type);
}

export interface Join {
  readonly type: "join";
  readonly player: PlayerId;
  readonly invite: string | null;
  readonly team: Team | null;
  readonly cut: string | null;
  /** In place of the cut, where cuts are sealed. */
  readonly seal?: string | null;
  /** As in `Act`. */
  readonly version?: number;
}

export interface SeatBot {
  readonly type: "seat-bot";
  readonly player: PlayerId;
  readonly bot: PlayerId;
  readonly level: BotLevel;
  readonly team: Team | null;
  /** As in `Act`. */
  readonly version?: number;
}

export interface Act {
  readonly type: "act";
  readonly player: PlayerId;
  readonly action: Action;
  /** When given, the action applies to this version or not at all. */
  readonly version: number | null;
}

/** From the service, once `dueAt` has passed: ends a turn, or an open table that never started. */
export interface TimeOut {
  readonly type: "time-out";
}

export type Intent = Join | SeatBot | Act | TimeOut;

/** The domain has no clock, so the time arrives with the command. */
export type Command = Intent & { readonly at: Time };

export function isSameMove(a: Move, b: Move): boolean {
  return a.type === "play" && b.type === "play" ? a.card === b.card : a.type === b.type;
}
