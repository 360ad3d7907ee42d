import { type Card, PACK } from "../../cards/cards.ts";
import { devil, titleOf, titlesOf } from "../../cards/titles.ts";
import { playable } from "../../game/commands.ts";
import type { View } from "../../game/view.ts";
import { lowest, nth, range } from "../../lists.ts";
import { worth } from "../../rules/beginner.ts";
import { TRICKS_TO_WIN } from "../../rules/scoring.ts";
import { leftOf, opponentsOf, teamOf } from "../../rules/seats.ts";
import { takes, trickWinner } from "../../rules/trick.ts";
import type { HintMessage } from "../../text/en/hints.ts";
import { type Knowledge, knownCards, ownTurn } from "../knowledge.ts";

// The search knows only that a card wins often. These say what the card does at the table, and
// each sentence is chosen by a fact that the player can check.

export function cardReason(knowledge: Knowledge, card: Card): HintMessage[] {
  const { hand, trick } = ownTurn(knowledge.view);
  const params = { card, title: titleOf(card, hand.trump) };
  return [{ code: trick.length === 0 ? "lead" : "play", params }, ...purpose(knowledge, card)];
}

function purpose(knowledge: Knowledge, card: Card): HintMessage[] {
  const { view } = knowledge;
  const { hand, seat, moves, trick } = ownTurn(view);
  const { players, trumpCourts } = view.settings;
  if (moves.length === 1) return [{ code: "only-card" }];
  if (Math.max(...hand.tricksWon) >= TRICKS_TO_WIN) return [{ code: "hand-decided" }];
  if (trick.length === 0) return [prospects(knowledge, card), ...keeping(view, card)];

  const top = nth(hand.trick, trickWinner(trick, hand.trump, trumpCourts));
  const params = { top: top.card, partners: teamOf(top.seat) === teamOf(seat) };
  const takers = playable(moves).filter((one) => takes(one, trick, hand.trump, trumpCourts));
  if (takers.includes(card)) {
    const cheapest = takers.every((one) => worth(one, hand.trump) >= worth(card, hand.trump));
    const code = takers.length === 1 ? "only-beater" : cheapest ? "cheapest-beater" : "beats";
    return [{ code, params }, prospects(knowledge, card)];
  }
  if (params.partners) return [{ code: "leave-to-partner", params }, ...keeping(view, card)];
  const lastToPlay = trick.length === players - 1;
  if (lastToPlay && hand.tricksWon[opponentsOf(seat)] === TRICKS_TO_WIN - 1) {
    if (takers.length > 0) return [{ code: "hand-lost" }];
    return [{ code: "cannot-beat", params }, { code: "any-card-loses" }];
  }
  if (takers.length === 0) return [{ code: "cannot-beat", params }, ...keeping(view, card)];
  const saved = lowest(takers, (one) => worth(one, hand.trump));
  const title = titleOf(saved, hand.trump);
  const saving = { code: "save-beater", params: { ...params, card: saved, title } } as const;
  return players - trick.length > 2 ? [saving, { code: "partner-to-play" }] : [saving];
}

/** Whether a card that is winning the trick will stay so. */
function prospects(knowledge: Knowledge, card: Card): HintMessage {
  const { view } = knowledge;
  const { hand, seat, trick } = ownTurn(view);
  const { players, trumpCourts } = view.settings;
  const rivals = range(players - trick.length)
    .map((places) => leftOf(seat, players, places))
    .filter((other) => teamOf(other) === opponentsOf(seat));
  const beats = (other: Card): boolean => takes(other, [...trick, card], hand.trump, trumpCourts);

  const shown = rivals.flatMap((other) => nth(hand.faceUp, other)).find(beats);
  if (shown !== undefined) {
    return {
      code: "shown-beater",
      params: { own: card, card: shown, title: titleOf(shown, hand.trump) },
    };
  }
  const seen = new Set(knownCards(knowledge).flat());
  const hiding = rivals.some(
    (other) => nth(hand.cardCounts, other) > nth(hand.faceUp, other).length,
  );
  const beaters = hiding ? PACK.filter((other) => !seen.has(other) && beats(other)).length : 0;
  if (beaters > 0) {
    return {
      code: "unseen-beaters",
      params: { own: card, unseen: PACK.length - seen.size, beaters },
    };
  }
  const winsHand = hand.tricksWon[teamOf(seat)] === TRICKS_TO_WIN - 1;
  return { code: "sure-trick", params: { own: card, last: rivals.length === 0, winsHand } };
}

function keeping(view: View, card: Card): HintMessage[] {
  const { hand, cards, trick } = ownTurn(view);
  const { trump } = hand;
  if (card === devil(trump)) return trick.length === 0 ? [{ code: "devil-must-lead" }] : [];
  const better = cards.filter((other) => worth(other, trump) > worth(card, trump));
  const titles = titlesOf(better, trump);
  return titles.length === 0 ? [] : [{ code: "keeps", params: { titles } }];
}
