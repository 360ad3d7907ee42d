// Writes domain/bots/strong/learned.ts. Seeded, so it writes the same file each time.
import { writeFileSync } from "node:fs";
import { Position, ROUNDS } from "../../../domain/bots/fast/position.ts";
import { type Random, randomInt, seededRandom } from "../../../domain/bots/random.ts";
import {
  FEATURE_COUNT,
  FEATURES_EACH,
  NO_FEATURE,
  writeFeatures,
} from "../../../domain/bots/strong/features.ts";
import {
  HandStrength,
  logistic,
  STRENGTH_WEIGHTS,
} from "../../../domain/bots/strong/hand-strength.ts";
import {
  BEGINNER,
  PlayStyles,
  PRACTISED,
  RANDOM,
} from "../../../domain/bots/strong/play-styles.ts";
import { sha256 } from "../../../domain/fairness/hash.ts";
import { range } from "../../../domain/lists.ts";
import { CARDS_EACH } from "../../../domain/rules/deal.ts";
import { resolveSettings, type Settings } from "../../../domain/rules/settings.ts";
import { dealerOf, written } from "./learning.ts";

type Players = Settings["players"];

const LESSONS = 4_000_000;
const STRENGTH_LESSONS = 300_000;
/** Keeps near-equal cards near-equally liked, so that the weights also say how likely a play is. */
const ENTROPY = 0.006;
const SLOTS = range(CARDS_EACH);

/** AdaGrad: a weight that is seldom used takes bigger steps. */
function learner(count: number, rate: number) {
  const weights = new Float64Array(count);
  const squares = new Float64Array(count).fill(1e-3);
  const nudge = (index: number, slope: number): void => {
    squares[index] += slope * slope;
    weights[index] += (rate * slope) / Math.sqrt(squares[index]);
  };
  return { weights, nudge };
}

/** Deals hands at one table size, mostly under the default settings. Seat 0 is the Foreman. */
function dealer(players: Players, random: Random): () => Position {
  const cards = new Uint8Array(players * CARDS_EACH);
  const starts = [{}, {}, {}, { deal: "one-up" as const }, { rules: "plain" as const }].map(
    (chosen) => new Position(resolveSettings({ players, ...chosen }), cards, 0),
  );
  const deal = dealerOf(cards, random);
  return () => {
    deal();
    return starts[randomInt(random, starts.length)].copy();
  };
}

/** Policy gradient: at one turn of a hand, play out every card and favour those that won. */
function learnFeatures(sizes: readonly Players[]): Float64Array {
  const random = seededRandom(sha256(`cues ${sizes}`));
  const { weights, nudge } = learner(FEATURE_COUNT, 0.5);
  const styles = new PlayStyles(weights, random);
  const dealers = sizes.map((players) => dealer(players, random));
  const seats = new Uint8Array(8);
  for (let lesson = 0; lesson < LESSONS; lesson++) {
    const position = dealers[lesson % dealers.length]();
    const rivals = random() < 0.35 ? BEGINNER : PRACTISED;
    const turns = randomInt(random, position.players * (CARDS_EACH - 1));
    for (let turn = 0; turn < turns && position.winner() === null; turn++) {
      const style = random() < 0.08 ? RANDOM : random() < 0.2 ? BEGINNER : PRACTISED;
      position.play(styles.choose(position, style));
    }
    if (position.winner() !== null) continue;
    for (const seat of seats.keys()) seats[seat] = (seat ^ position.turn) & 1 ? rivals : PRACTISED;

    const legal = position.legal();
    const slots = SLOTS.filter((slot) => legal & (1 << slot));
    const trial = position.copy();
    const wins = slots.map((slot) => {
      trial.copyFrom(position).play(slot);
      return styles.playOut(trial, seats) === position.turn % 2 ? 1 : 0;
    });
    writeFeatures(position, legal, styles.features);
    const odds = slots.map((slot) => Math.exp(styles.score(slot)));
    const total = odds.reduce((a, b) => a + b);
    const worth = slots.map((slot, i) => wins[i] - ENTROPY * styles.score(slot));
    const mean = worth.reduce((sum, one, i) => sum + (one * odds[i]) / total, 0);
    slots.forEach((slot, i) => {
      for (let at = slot * FEATURES_EACH; at < (slot + 1) * FEATURES_EACH; at++) {
        const feature = styles.features[at];
        if (feature !== NO_FEATURE) nudge(feature, (odds[i] / total) * (worth[i] - mean));
      }
    });
  }
  return weights;
}

/** Logistic regression of who won on what a bettor could see. */
function learnStrength(players: Players, features: Float64Array): Float64Array {
  const random = seededRandom(sha256(`outlook ${players}`));
  const { weights, nudge } = learner(STRENGTH_WEIGHTS, 0.1);
  const styles = new PlayStyles(features, random);
  const deal = dealer(players, random);
  const seats = new Uint8Array(players).fill(PRACTISED);
  for (let lesson = 0; lesson < STRENGTH_LESSONS; lesson++) {
    const position = deal();
    const strength = new HandStrength(position.settings, 0, weights);
    const [bettor, round] = [randomInt(random, 2), randomInt(random, ROUNDS)];
    const logOdds = strength.of(position.cards, bettor, round) * (bettor === 0 ? 1 : -1);
    const error = (styles.playOut(position, seats) === 0 ? 1 : 0) - logistic(logOdds);
    position.cards.forEach((card, at) => {
      const seat = Math.floor(at / CARDS_EACH);
      const seen = at % CARDS_EACH < strength.seen(bettor, seat, round);
      nudge(strength.index(seat, seen ? card : null), error);
    });
  }
  return weights;
}

const featuresAlone = learnFeatures([2]);
const featuresInTeams = learnFeatures([4, 4, 4, 4, 6, 8]);
const tables = {
  featuresAlone,
  featuresInTeams,
  strength2: learnStrength(2, featuresAlone),
  strength4: learnStrength(4, featuresInTeams),
  strength6: learnStrength(6, featuresInTeams),
  strength8: learnStrength(8, featuresInTeams),
};
writeFileSync(
  new URL("../../../domain/bots/strong/learned.ts", import.meta.url),
  `// Weights in hundredths, learned by self-play and laid out as features.ts and hand-strength.ts say.
// To write them again after changing either: node --import tsx test/bench/arena/learn.ts

export const LEARNED = {
${Object.entries(tables)
  .map(([name, weights]) => `  ${name}: ${written(weights)},`)
  .join("\n")}
};
`,
);
