import type { Suit } from "../../cards/cards.ts";
import type { Move } from "../../game/commands.ts";
import type { Bet } from "../../game/events.ts";
import { nth, range } from "../../lists.ts";
import { CARDS_EACH } from "../../rules/deal.ts";
import { foremanOf } from "../../rules/seats.ts";
import { CODES, type Code, cardOf, codeOf } from "../fast/codes.ts";
import { type Knowledge, knownCards, ownTurn } from "../knowledge.ts";
import { type Act, Duel, RAISES, STAYS, SURRENDERS } from "./duel.ts";

export const ACTS: Readonly<Record<Bet, Act>> = {
  pass: STAYS,
  accept: STAYS,
  raise: RAISES,
  surrender: SURRENDERS,
};

/** A duel so far, as the seat on turn knows it. Known cards fill each seat's first slots. */
export class History {
  readonly start: Duel;
  readonly now: Duel;
  readonly acts: readonly Act[];
  /** By seat, with the Foreman first. */
  readonly known: readonly (readonly Code[])[];
  readonly unseen: readonly Code[];
  private readonly trump: Suit;

  constructor(knowledge: Knowledge) {
    const { settings } = knowledge.view;
    const { seat, hand, weNeed, theyNeed } = ownTurn(knowledge.view);
    const foreman = foremanOf(hand.dealer, 2);
    const bySeat = knownCards(knowledge).map((cards) =>
      cards.map((card) => codeOf(card, hand.trump)),
    );
    this.trump = hand.trump;
    this.known = foreman === 0 ? bySeat : bySeat.toReversed();
    this.unseen = range(CODES).filter((code) => !bySeat.some((codes) => codes.includes(code)));
    this.acts = knowledge.events.flatMap(({ type, data }) => {
      if (type === "BetMade") return [ACTS[data.bet]];
      if (type !== "CardPlayed") return [];
      return [nth(bySeat, data.seat).indexOf(codeOf(data.card, hand.trump))];
    });

    const cards = new Uint8Array(2 * CARDS_EACH);
    for (const [holder, codes] of this.known.entries()) cards.set(codes, holder * CARDS_EACH);
    const needs = seat === foreman ? [weNeed, theyNeed] : [theyNeed, weNeed];
    this.start = new Duel(settings, cards, Int32Array.from(needs));
    this.now = this.start.copy();
    for (const act of this.acts) this.now.act(act);
  }

  actOf(move: Move): Act {
    if (move.type !== "play") return ACTS[move.type];
    return nth(this.known, this.now.turn).indexOf(codeOf(move.card, this.trump));
  }

  moveOf(act: Act): Move {
    const { betting, raises, turn } = this.now;
    if (!betting) {
      return { type: "play", card: cardOf(nth(nth(this.known, turn), act), this.trump) };
    }
    if (act === STAYS) return { type: raises === 0 ? "pass" : "accept" };
    return { type: act === RAISES ? "raise" : "surrender" };
  }
}
