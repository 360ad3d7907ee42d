import { RAISE } from "../../rules/betting.ts";
import { firstSlot } from "../fast/position.ts";
import { gameChance } from "../strong/game-chance.ts";
import { BET_TURNS, type Duel } from "./duel.ts";
import { RAISE_STEPS, raisesToWin } from "./game-chances.ts";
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

/** Where each round's histories start: there are 1, 3 and 9 of them. */
const HISTORIES_BEFORE = [0, 1, 4];
const HISTORIES = 13;
const NEEDS = 32;
const CHANCES = 12;

// Where each table of weights starts.
const HISTORY = 1;
const SETTINGS = HISTORY + 3 * HISTORIES;
const ENDING = SETTINGS + 4 * BET_TURNS;
const WE_NEED = ENDING + RAISE_STEPS * RAISE_STEPS;
const THEY_NEED = WE_NEED + NEEDS;
const CHANCE = THEY_NEED + NEEDS;
const HELD = CHANCE + CHANCES;
const AS_LEAD = HELD + 2 * FACES;
const TRUMPING = AS_LEAD + LEAD_CLASSES;
const AS_GUARD = TRUMPING + TRUMPING_CLASSES;
const SHOWN = AS_GUARD + GUARD_CLASSES;
const BET = SHOWN + SHOWN_CLASSES;
export const BET_FEATURES = BET + 3 * BET_TURNS;
export const BET_OUTPUTS = 3 * BET_TURNS;

export function writeBetFeatures(duel: Duel, visible: VisibleCards, features: Features): void {
  const { position, turn, round, raises, stake } = duel;
  const weNeed = duel.needs[turn] as number;
  const theyNeed = duel.needs[turn ^ 1] as number;
  const moment = round * 3 + raises;
  const settings = (position.faceUp - 1) * 2 + (position.settings.trumpCourts === "low" ? 0 : 1);
  features.count = 0;
  features.add(HISTORY + ((HISTORIES_BEFORE[round] as number) + duel.earlierRaises) * 3 + raises);
  features.add(SETTINGS + moment * 4 + settings);
  features.add(ENDING + raisesToWin(weNeed, stake) * RAISE_STEPS + raisesToWin(theyNeed, stake));
  features.add(WE_NEED + shortfall(weNeed, stake));
  features.add(THEY_NEED + shortfall(theyNeed, stake));
  features.add(CHANCE + Math.min(Math.floor(gameChance(weNeed, theyNeed) * CHANCES), CHANCES - 1));
  for (let rest = visible.own; rest !== 0; rest &= rest - 1) {
    const card = position.card(turn, firstSlot(rest));
    features.add(HELD + faceOf(card) * 2 + (firstSlot(rest) < position.faceUp ? 1 : 0));
    features.add(AS_LEAD + visible.leadClass(card));
    features.add(TRUMPING + visible.trumpingClass(card));
    features.add(AS_GUARD + visible.guardClass(card));
  }
  for (let rest = visible.shown; rest !== 0; rest &= rest - 1) {
    features.add(SHOWN + visible.shownClass(firstSlot(rest)));
  }
  for (let bet = 0; bet < 3; bet++) {
    features.own[bet * GROUP] = BET + moment * 3 + bet;
    features.output[bet] = moment * 3 + bet;
  }
}

/** What would still be needed after winning `stake`: exact when it is little, and then in steps. */
function shortfall(need: number, stake: number): number {
  const left = Math.max(need - stake, 0);
  return Math.min(left < 20 ? left : 20 + Math.floor((left - 20) / (2 * RAISE)), NEEDS - 1);
}
