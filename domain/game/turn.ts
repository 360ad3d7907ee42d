import { nth } from "../lists.ts";
import { bettor } from "../rules/betting.ts";
import { stepOf } from "../rules/deal.ts";
import { foremanOf, leftOf, type Seat } from "../rules/seats.ts";
import { playable } from "../rules/trick.ts";
import type { Move } from "./commands.ts";
import type { BotLevel, PlayerId } from "./events.ts";
import { type Game, handOf, playerAt, trumpOf } from "./game.ts";

/** The Foreman leads the first trick, and each trick's winner leads the next. */
export function seatOnTurn({ status, settings, hand }: Game): Seat | null {
  if (status !== "playing" || hand === null) return null;
  if (stepOf(settings, hand).phase === "betting") return bettor(hand).seat;
  const leader = hand.lastTrick?.winner ?? foremanOf(hand.dealer, settings.players);
  return leftOf(leader, settings.players, hand.trick.length);
}

export function botOnTurn(game: Game): { readonly id: PlayerId; readonly level: BotLevel } | null {
  const seat = seatOnTurn(game);
  const player = seat === null ? null : playerAt(game, seat);
  return player?.bot ? { id: player.id, level: player.bot } : null;
}

/** The one source of what is legal, for validation, clients and bots alike. */
export function legalActions(game: Game, seat: Seat | null): Move[] {
  if (seat === null || seat !== seatOnTurn(game)) return [];
  const hand = handOf(game);
  if (stepOf(game.settings, hand).phase === "betting") {
    return bettor(hand).bets.map((type) => ({ type }));
  }
  const firstLead = hand.lastTrick === null && hand.trick.length === 0;
  const cards = playable(nth(hand.holdings, seat).cards, trumpOf(hand), firstLead);
  return cards.map((card) => ({ type: "play", card }));
}
