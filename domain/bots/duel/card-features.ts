import { CARDS_EACH } from "../../rules/deal.ts";
import { KIND, KINDS } from "../fast/codes.ts";
import { firstSlot, type Slots } from "../fast/position.ts";
import { DUCKED, type Duel, LED, TOOK } from "./duel.ts";
import { type Features, GROUP } from "./network.ts";
import {
  FACES,
  faceOf,
  GUARD_CLASSES,
  LEAD_CLASSES,
  SHOWN_CLASSES,
  TRUMPING_CLASSES,
  type VisibleCards,
} from "./visible-cards.ts";

/** Each seat has 0, 1 or 2 tricks. */
const STANDINGS = 9;
const DEEDS = 3;

// Where each table of weights starts. First the position:
const STANDING = 1;
const BETS = STANDING + 2 * STANDINGS;
const SETTINGS = BETS + 2 * 27;
const HELD = SETTINGS + 16;
const HELD_AS_LEAD = HELD + 2 * FACES;
const HELD_TRUMPING = HELD_AS_LEAD + LEAD_CLASSES;
const HELD_AS_GUARD = HELD_TRUMPING + TRUMPING_CLASSES;
const PLAYED = HELD_AS_GUARD + GUARD_CLASSES;
const SHOWN = PLAYED + 2 * KINDS.length;
const THEY_PLAYED = SHOWN + SHOWN_CLASSES;
// Then the card to be scored:
const CARD = THEY_PLAYED + 2 * (DEEDS + 1) * KINDS.length;
const AS_LEAD = CARD + DEEDS * 2 * FACES;
const TRUMPING = AS_LEAD + LEAD_CLASSES;
const AS_GUARD = TRUMPING + TRUMPING_CLASSES;
export const CARD_FEATURES = AS_GUARD + GUARD_CLASSES;
export const CARD_OUTPUTS = DEEDS * STANDINGS;

export function writeCardFeatures(duel: Duel, visible: VisibleCards, features: Features): void {
  const { position, turn, needs, stake } = duel;
  const { placed, lead, faceUp, settings } = position;
  const standing = position.tricksOf(turn) * 3 + position.tricksOf(turn ^ 1);
  features.count = 0;
  features.add(STANDING + standing * 2 + placed);
  features.add(BETS + duel.earlierRaises * 2 + turn);
  // Bets say less about the cards when the stake is enough to end the game.
  const ends =
    (stake >= (needs[turn] as number) ? 2 : 0) + (stake >= (needs[turn ^ 1] as number) ? 1 : 0);
  features.add(SETTINGS + ends * 4 + (faceUp - 1) * 2 + (settings.trumpCourts === "low" ? 0 : 1));

  for (let slot = 0; slot < CARDS_EACH; slot++) {
    const card = position.card(turn, slot);
    const up = slot < faceUp ? 1 : 0;
    if ((visible.own & (1 << slot)) === 0) {
      features.add(PLAYED + (KIND[card] as number) * 2 + up);
      continue;
    }
    const face = faceOf(card) * 2 + up;
    const asLead = visible.leadClass(card);
    const trumping = visible.trumpingClass(card);
    const asGuard = visible.guardClass(card);
    features.add(HELD + face);
    features.add(HELD_AS_LEAD + asLead);
    features.add(HELD_TRUMPING + trumping);
    features.add(HELD_AS_GUARD + asGuard);
    const takes = position.powerOf(card, lead) > position.powerOf(lead, lead);
    const deed = placed === 0 ? LED : takes ? TOOK : DUCKED;
    features.own[slot * GROUP] = CARD + face * DEEDS + deed;
    features.own[slot * GROUP + 1] = AS_LEAD + asLead;
    features.own[slot * GROUP + 2] = AS_GUARD + asGuard;
    features.own[slot * GROUP + 3] = TRUMPING + trumping;
    features.output[slot] = deed * STANDINGS + standing;
  }
  addTheirCards(duel, visible, features);
}

function addTheirCards(duel: Duel, visible: VisibleCards, features: Features): void {
  const { position } = duel;
  const other = duel.turn ^ 1;
  for (let rest = visible.shown; rest !== 0; rest &= rest - 1) {
    features.add(SHOWN + visible.shownClass(firstSlot(rest)));
  }
  for (let slot = 0; slot < CARDS_EACH; slot++) {
    if ((position.held[other] as Slots) & (1 << slot)) continue;
    const card = position.card(other, slot);
    const deed = position.placed === 1 && card === position.lead ? DEEDS : duel.deedOf(other, slot);
    const up = slot < position.faceUp ? 1 : 0;
    features.add(THEY_PLAYED + (deed * KINDS.length + (KIND[card] as number)) * 2 + up);
  }
}
