import type { ChosenSettings } from "../../../domain/rules/settings.ts";
import { RESPONSES } from "./best-response.ts";
import { CONTESTANTS, type Contestant, type Name } from "./contestants.ts";
import { playGame } from "./game.ts";
import { POLICIES } from "./policies.ts";

export interface Match {
  /** A best response studies the second, which must be one of `POLICIES`. */
  readonly bots: readonly [Name | keyof typeof RESPONSES, Name];
  readonly settings: ChosenSettings;
  readonly seed: string;
  /** The best response's budget for a move. */
  readonly guesses?: number;
}

export interface Tally {
  /** For each pair, how many of its two games the first bot won. */
  readonly wins: number[];
  /** The CPU milliseconds of each of the first bot's moves. */
  readonly millis: number[];
}

/** Plays each numbered pair: the same decks twice, with the bots changing seats in between. */
export function playPairs(
  { bots, settings, seed, guesses }: Match,
  pairs: readonly number[],
): Tally {
  const measured =
    bots[0] in RESPONSES ? RESPONSES[bots[0]](POLICIES[bots[1]], guesses) : CONTESTANTS[bots[0]];
  const millis: number[] = [];
  const first: Contestant = (knowledge, moveSeed) => {
    const before = process.cpuUsage();
    const move = measured(knowledge, moveSeed);
    const { user, system } = process.cpuUsage(before);
    millis.push((user + system) / 1000);
    return move;
  };
  const second = CONTESTANTS[bots[1]];
  const wins = pairs.map((pair) => {
    const evens = playGame(settings, [first, second], `${seed} ${pair}`).ending?.winner === 0;
    const odds = playGame(settings, [second, first], `${seed} ${pair}`).ending?.winner === 1;
    return Number(evens) + Number(odds);
  });
  return { wins, millis };
}
