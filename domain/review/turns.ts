import type { Knowledge } from "../bots/knowledge.ts";
import type { Card } from "../cards/cards.ts";
import type { Move } from "../game/commands.ts";
import type { EventOf, GameEvent, SeenEvent } from "../game/events.ts";
import { evolve } from "../game/evolve/evolve.ts";
import { type Game, handOf, playerAt, tricksPlayed } from "../game/game.ts";
import { eventView, view } from "../game/view.ts";
import { stepOf } from "../rules/deal.ts";
import { TRICKS_TO_WIN } from "../rules/scoring.ts";
import { opponentsOf, type Seat, teamOf } from "../rules/seats.ts";
import type { Moment } from "./report.ts";

export interface Turn {
  /** Of the move's event. */
  readonly seq: number;
  readonly moment: Moment;
  readonly move: Move;
  /** The seat had a choice, and made it itself. */
  readonly chosen: boolean;
  readonly knowledge: Knowledge;
}

/** One hand from one seat, up to the event that decided it. */
export interface SeatHand {
  readonly turns: Turn[];
  /** Each `TrickWon`, with the card that won. */
  readonly tricks: { readonly seq: number; readonly card: Card }[];
  /** The third trick of a team, or a surrender. Null if the hand was cut short before. */
  decided: { readonly seq: number; readonly moment: Moment; readonly won: boolean } | null;
}

/** The seat's turns in the hands with these numbers, whose face-down cards `events` must have. */
export function seatHands(
  events: readonly GameEvent[],
  seat: Seat,
  numbers: readonly number[],
): Map<number, SeatHand> {
  const hands = new Map(
    numbers.map((number): [number, SeatHand] => [number, { turns: [], tricks: [], decided: null }]),
  );
  let game: Game | null = null;
  let seen: SeenEvent[] = [];
  for (const event of events) {
    const hand = hands.get(game?.hand?.number ?? 0);
    if (game !== null && hand?.decided === null) {
      const isMove = event.type === "BetMade" || event.type === "CardPlayed";
      if (isMove && event.data.seat === seat) hand.turns.push(turnOf(game, event, [...seen]));
      if (event.type === "TrickWon") hand.tricks.push({ seq: event.seq, card: event.data.card });
      hand.decided = decidedBy(event, game, seat);
    }
    if (event.type === "HandStarted") seen = [];
    seen.push(eventView(event, null));
    // Nothing here reads the cuts, and copying a growing list at each one would be quadratic.
    game = { ...evolve(game, event), cuts: [] };
  }
  return hands;
}

/** The game holds every card. Only the seat's view of it goes on from here. */
function turnOf(
  game: Game,
  { seq, type, data }: EventOf<"BetMade" | "CardPlayed">,
  events: readonly SeenEvent[],
): Turn {
  const seen = view(game, playerAt(game, data.seat).id, {}, game.at);
  return {
    seq,
    moment: momentOf(game),
    move: type === "BetMade" ? { type: data.bet } : { type: "play", card: data.card },
    chosen: data.auto === undefined && seen.legalActions.length > 1,
    knowledge: { view: seen, events },
  };
}

function decidedBy({ seq, type, data }: GameEvent, game: Game, seat: Seat): SeatHand["decided"] {
  if (type === "BetMade" && data.bet === "surrender") {
    return { seq, moment: momentOf(game), won: opponentsOf(data.seat) === teamOf(seat) };
  }
  if (type === "TrickWon" && handOf(game).tricksWon[teamOf(data.seat)] + 1 === TRICKS_TO_WIN) {
    return { seq, moment: momentOf(game), won: teamOf(data.seat) === teamOf(seat) };
  }
  return null;
}

function momentOf(game: Game): Moment {
  const hand = handOf(game);
  const step = stepOf(game.settings, hand);
  return step.phase === "betting"
    ? { phase: "betting", number: step.round }
    : { phase: "tricks", number: tricksPlayed(hand) + 1 };
}
