import type { Bet } from "../../game/events.ts";
import { nth, range } from "../../lists.ts";
import { CARDS_EACH } from "../../rules/deal.ts";
import { foremanOf, opponentsOf, type Seat } from "../../rules/seats.ts";
import { OPENING_STAKE } from "../../rules/settings.ts";
import { CODES, type Code, codeOf } from "../fast/codes.ts";
import { Position, type Slot } from "../fast/position.ts";
import { type Knowledge, knownCards, ownTurn } from "../knowledge.ts";
import type { Choice } from "./bet-styles.ts";

/** One seat's known cards, plays and bets in this hand. */
export interface SeatHistory {
  /** Its first slots hold the cards that the bot knows. The rest are guessed. */
  readonly known: number;
  readonly plays: readonly { readonly before: Position; readonly slot: Slot }[];
  readonly bets: readonly (Choice & { readonly round: number; readonly bet: Bet })[];
}

export interface Evidence {
  readonly seat: Seat;
  readonly foreman: Seat;
  /** Now, or at the first lead while the betting lasts. */
  readonly position: Position;
  readonly histories: readonly SeatHistory[];
  readonly unseen: readonly Code[];
}

/** The hand so far, with cards as the numbers that the search uses. */
export function evidenceOf(knowledge: Knowledge): Evidence {
  const { view, events } = knowledge;
  const { seat, hand } = ownTurn(view);
  const foreman = foremanOf(hand.dealer, view.settings.players);
  const known = knownCards(knowledge).map((seen) => seen.map((card) => codeOf(card, hand.trump)));
  const cards = new Uint8Array(known.length * CARDS_EACH);
  for (const [holder, codes] of known.entries()) cards.set(codes, holder * CARDS_EACH);

  const position = new Position(view.settings, cards, foreman);
  const plays = known.map((): SeatHistory["plays"][number][] => []);
  for (const { type, data } of events) {
    if (type !== "CardPlayed") continue;
    const slot = nth(known, data.seat).indexOf(codeOf(data.card, hand.trump));
    nth(plays, data.seat).push({ before: position.copy(), slot });
    position.play(slot);
  }
  const bets = betsBySeat(knowledge, foreman);
  const histories = known.map((codes, holder) => ({
    known: codes.length,
    plays: nth(plays, holder),
    bets: nth(bets, holder),
  }));
  const seen = new Set(known.flat());
  const unseen = range(CODES).filter((code) => !seen.has(code));
  return { seat, foreman, position, histories, unseen };
}

function betsBySeat({ view, events }: Knowledge, foreman: Seat): SeatHistory["bets"][] {
  const { players, rules, target } = view.settings;
  const bets = range(players).map((): SeatHistory["bets"][number][] => []);
  let round = 0;
  let stake = OPENING_STAKE[rules];
  let answering = false;
  for (const { type, data } of events) {
    if (type !== "BetMade") continue;
    const mayRaise = !answering || data.seat !== foreman;
    const cornered = view.score[opponentsOf(data.seat)] + stake >= target;
    nth(bets, data.seat).push({ round, bet: data.bet, answering, mayRaise, cornered });
    stake = data.stake;
    answering = data.offer !== null;
    if (!answering) round++;
  }
  return bets;
}
