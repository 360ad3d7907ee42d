// Writes domain/bots/duel/learned.ts by self-play, in about 40 minutes. It is seeded, so it
// writes the same file each time.
import { writeFileSync } from "node:fs";
import { BET_FEATURES, BET_OUTPUTS } from "../../../domain/bots/duel/bet-features.ts";
import { CARD_FEATURES, CARD_OUTPUTS } from "../../../domain/bots/duel/card-features.ts";
import { Dice } from "../../../domain/bots/duel/dice.ts";
import { type Acts, Duel, MOST_STAKE, type Outcome } from "../../../domain/bots/duel/duel.ts";
import { GameChances, TALLIES, tallyOf } from "../../../domain/bots/duel/game-chances.ts";
import { NetworkPolicy, sensibleActs, TEMPERATURE } from "../../../domain/bots/duel/policy.ts";
import { firstSlot, sizeOf } from "../../../domain/bots/fast/position.ts";
import { randomInt, seededRandom } from "../../../domain/bots/random.ts";
import { sha256 } from "../../../domain/fairness/hash.ts";
import { range } from "../../../domain/lists.ts";
import { CARDS_EACH } from "../../../domain/rules/deal.ts";
import { resolveSettings } from "../../../domain/rules/settings.ts";
import { dealerOf, written } from "./learning.ts";
import { networkLearner } from "./network-learner.ts";

const STAGES = 40;
const HANDS_EACH = 130_000;
const RATE = 0.6;
/** Play starts loose, so that every line is tried, and cools to the temperature that ships. */
const FIRST_TEMPERATURE = 0.3;
/** The weight in learning of an act that is never made, so that it can come back. */
const FLOOR = 0.1;
/** How often one seat makes any move at all, and what the other's lessons count for after that. */
const STRAYING = 0.16;
const AFTER_STRAYING = 0.2;
/** The points that winning the tricks counts for, so that both networks score on one scale. */
const HAND_POINTS = 10;

const random = seededRandom(sha256("duel"));
const bets = networkLearner(BET_FEATURES, BET_OUTPUTS, random);
const cards = networkLearner(CARD_FEATURES, CARD_OUTPUTS, random);
const policy = new NetworkPolicy(bets.network, cards.network);
const policies = [policy, policy];
const dice = new Dice(random);

const dealt = new Uint8Array(2 * CARDS_EACH);
const needs = new Int32Array(2);
const deal = dealerOf(dealt, random);
const usual = range(7).map(() => ({}));
const oneUp = { deal: "one-up" } as const;
const high = { trumpCourts: "high" } as const;
/** For each choice of settings, a duel and a list of outcomes for each depth of `learnFrom`. */
const lines = [...usual, oneUp, oneUp, high, { ...oneUp, ...high }].map((chosen) =>
  range(21).map(() => ({
    duel: new Duel(resolveSettings({ players: 2, ...chosen }), dealt, needs),
    outcomes: new Int32Array(CARDS_EACH),
  })),
);
const errors = new Float64Array(CARDS_EACH);
const tallies = new Float64Array(TALLIES).fill(1);
let chances = new GameChances(tallies);
let line = lines[0];
let pace = 1;
/** 1 if the Foreman takes the tricks of this deal, -1 if not, and 0 until that is known. */
let tricksWon = 0;

/** To the seat on turn, in points. A bet is for the game, where a point's worth depends on the score. */
function worthOf(duel: Duel, outcome: Outcome): number {
  const sign = duel.turn === 0 ? 1 : -1;
  if (!duel.betting) return (sign * Math.sign(outcome) * HAND_POINTS) / 2;
  const after = (points: number): number => chances.after(needs[0], needs[1], points);
  const span = after(MOST_STAKE) - after(-MOST_STAKE);
  return (sign * 2 * MOST_STAKE * after(outcome)) / Math.max(span, 1e-6);
}

/** Moves each act's score towards its regret: how much better it did than the policy's mixture. */
function learn(duel: Duel, acts: Acts, outcomes: Int32Array, weight: number): void {
  const odds = policy.chances(duel);
  const { network, nudge } = duel.betting ? bets : cards;
  let total = 0;
  let mean = 0;
  for (let rest = acts; rest !== 0; rest &= rest - 1) {
    const act = firstSlot(rest);
    errors[act] = worthOf(duel, outcomes[act]) - network.scores[act];
    mean += (odds[act] + FLOOR) * errors[act];
    total += odds[act] + FLOOR;
  }
  for (let rest = acts; rest !== 0; rest &= rest - 1) {
    const act = firstSlot(rest);
    errors[act] = weight * (odds[act] + FLOOR) * (errors[act] - mean / total);
  }
  if (duel.betting) nudge(policy.betFeatures, acts, errors, pace * RATE);
  else nudge(policy.cardFeatures, acts, errors, pace * RATE);
}

/** Bets to the end, and takes the tricks to go as they did on the line that was followed. */
function betOut(duel: Duel): Outcome {
  while (duel.betting && duel.outcome === 0) duel.act(dice.choose(duel, policy.chances(duel)));
  if (duel.outcome !== 0) return duel.outcome;
  tricksWon ||= Math.sign(dice.playOut(duel, policies));
  return tricksWon * duel.stake;
}

/** Follows one line of play, trying every act at each turn. It gives the policy's own outcome. */
function learnFrom(depth: number, strayer: number, strayed: boolean): Outcome {
  const { duel, outcomes } = line[depth];
  if (duel.outcome !== 0) return duel.outcome;
  const acts = sensibleActs(duel);
  const chosen = dice.choose(duel, policy.chances(duel));
  let followed = chosen;
  if (duel.turn === strayer && random() < STRAYING) {
    let rest = duel.legal();
    for (let skip = randomInt(random, sizeOf(rest)); skip > 0; skip--) rest &= rest - 1;
    followed = firstSlot(rest);
  }
  const next = line[depth + 1].duel;
  next.copyFrom(duel).act(followed);
  outcomes[followed] = learnFrom(depth + 1, strayer, strayed || followed !== chosen);
  for (let rest = acts & ~(1 << followed); rest !== 0; rest &= rest - 1) {
    next.copyFrom(duel).act(firstSlot(rest));
    outcomes[firstSlot(rest)] = duel.betting ? betOut(next) : dice.playOut(next, policies);
  }
  if (!duel.betting) tricksWon = Math.sign(outcomes[chosen]);
  if (sizeOf(acts) > 1) {
    learn(duel, acts, outcomes, strayed && duel.turn !== strayer ? AFTER_STRAYING : 1);
  }
  return outcomes[chosen];
}

/** Often near the target, where a hand matters most and the score changes the bets. */
function drawScore(): void {
  const draw = random();
  const most = draw < 0.3 ? 25 : draw < 0.55 ? 50 : draw < 0.95 ? 101 : 200;
  for (const seat of [0, 1]) needs[seat] = 1 + randomInt(random, most);
}

for (let stage = 0; stage < STAGES; stage++) {
  const left = 1 - stage / STAGES;
  policy.temperature = TEMPERATURE * (FIRST_TEMPERATURE / TEMPERATURE) ** (left * left);
  pace = Math.min(1.5 * left, 1);
  for (const [at, tally] of tallies.entries()) tallies[at] = 0.8 * tally;
  for (let hand = 0; hand < HANDS_EACH; hand++) {
    deal();
    drawScore();
    dice.throwAgain();
    tricksWon = 0;
    line = lines[randomInt(random, lines.length)];
    tallies[tallyOf(needs[0], needs[1], learnFrom(0, hand & 1, false))]++;
  }
  chances = new GameChances(tallies);
}

writeFileSync(
  new URL("../../../domain/bots/duel/learned.ts", import.meta.url),
  `// Learned by self-play. Inputs are in hundredths and outputs in thousandths.
// To write them again after changing a feature: node --import tsx test/bench/arena/learn-duel.ts

export const LEARNED = {
  betInputs: ${written(bets.inputs())},
  betOutputs: ${written(bets.outputs(), 1000)},
  cardInputs: ${written(cards.inputs())},
  cardOutputs: ${written(cards.outputs(), 1000)},
  tallies: ${written(tallies, 1)},
};
`,
);
