import { aboveAverage, casualBet } from "../../../domain/bots/casual.ts";
import { type Act, type Duel, SURRENDERS } from "../../../domain/bots/duel/duel.ts";
import { ACTS } from "../../../domain/bots/duel/history.ts";
import type { Policy } from "../../../domain/bots/duel/policy.ts";
import { strongPolicy } from "../../../domain/bots/duel/trained.ts";
import { beginnerSlot } from "../../../domain/bots/fast/beginner.ts";
import { CODES, cardOf, GRADE } from "../../../domain/bots/fast/codes.ts";
import { ROUNDS } from "../../../domain/bots/fast/position.ts";
import { range } from "../../../domain/lists.ts";
import { CARDS_EACH } from "../../../domain/rules/deal.ts";

const SLOTS = range(CARDS_EACH);
const CERTAIN = SLOTS.map((act) => Float64Array.from(SLOTS, (other) => Number(other === act)));
const COUNT = range(CODES).map((code) => aboveAverage(cardOf(code, "D"), "D"));

function casualAct(duel: Duel): Act {
  const { position, turn, raises } = duel;
  if (!duel.betting) return beginnerSlot(position);
  let lead = 0;
  for (let slot = 0; slot < duel.dealt; slot++) {
    lead += COUNT[position.card(turn, slot)];
    if (slot < position.faceUp) lead -= COUNT[position.card(turn ^ 1, slot)];
  }
  const cornered = duel.stake >= duel.needs[turn ^ 1];
  return ACTS[casualBet(lead, { answering: raises > 0, mayRaise: raises < 2, cornered })];
}

/** The planted leak: it gives up to a last-round raise unless it has the Karnöffel, Pope or Kaiser. */
function givesUp({ round, raises, stake, needs, turn, position }: Duel): boolean {
  if (round !== ROUNDS - 1 || raises === 0 || stake >= needs[turn ^ 1]) return false;
  return SLOTS.every((slot) => GRADE[position.card(turn, slot)] !== 0);
}

/** The opponents that the best response can study. Tests hold each equal to its bot. */
export const POLICIES = {
  casual: { chances: (duel) => CERTAIN[casualAct(duel)] },
  strong: { chances: (duel) => strongPolicy().chances(duel) },
  leaky: {
    chances: (duel) => (givesUp(duel) ? CERTAIN[SURRENDERS] : strongPolicy().chances(duel)),
  },
} satisfies Record<string, Policy>;
