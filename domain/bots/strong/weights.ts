import { readNumbers } from "../numbers.ts";
import { LEARNED } from "./learned.ts";

export interface Weights {
  /** What each feature adds to a card's score. */
  readonly features: Float64Array;
  /** What each card adds to the log of the odds on the Foreman's team. */
  readonly strength: Float64Array;
}

const ALONE = readNumbers(LEARNED.featuresAlone);
const IN_TEAMS = readNumbers(LEARNED.featuresInTeams);
const WEIGHTS: Readonly<Record<number, Weights>> = {
  2: { features: ALONE, strength: readNumbers(LEARNED.strength2) },
  4: { features: IN_TEAMS, strength: readNumbers(LEARNED.strength4) },
  6: { features: IN_TEAMS, strength: readNumbers(LEARNED.strength6) },
  8: { features: IN_TEAMS, strength: readNumbers(LEARNED.strength8) },
};

export function weightsFor(players: number): Weights {
  const weights = WEIGHTS[players];
  if (weights === undefined) throw new RangeError(`No table seats ${players}`);
  return weights;
}
