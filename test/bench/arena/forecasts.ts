import { hint } from "../../../domain/bots/hint.ts";
import { TRICKS_TO_WIN } from "../../../domain/rules/scoring.ts";
import { type Team, teamOf } from "../../../domain/rules/seats.ts";
import type { ChosenSettings } from "../../../domain/rules/settings.ts";
import { CONTESTANTS, type Contestant } from "./contestants.ts";
import { mean } from "./figures.ts";
import { playGame } from "./game.ts";

export const BANDS = 5;

export interface Forecast {
  readonly chance: number;
  readonly won: boolean;
  readonly isBet: boolean;
}

/**
 * A game of `strong` against itself, with the hints at every `every`th move, hand by hand. A chance is
 * for a hand played out, so a surrender becomes an acceptance. No later hint of that hand counts,
 * since it would answer a bet that was never made. Nor does a hint of 0 or 1, which would flatter.
 */
export function forecastsOf(settings: ChosenSettings, seed: string, every: number): Forecast[][] {
  const hands: Forecast[][] = [];
  let open: { chance: number; team: Team; isBet: boolean }[] = [];
  let surrendered = false;
  let moves = 0;
  const close = (winner: Team): void => {
    hands.push(open.map(({ team, ...rest }) => ({ ...rest, won: team === winner })));
    open = [];
    surrendered = false;
  };
  const player: Contestant = (knowledge, moveSeed) => {
    const { hand, lastHand, you } = knowledge.view;
    if (hand.number > hands.length + 1) close(lastHand.team);
    const decided = Math.max(...hand.tricksWon) >= TRICKS_TO_WIN;
    const asked = moves++ % every === 0 && !surrendered && !decided && hint(knowledge, moveSeed);
    if (asked && asked.winChance > 0 && asked.winChance < 1) {
      open.push({
        chance: asked.winChance,
        team: teamOf(you.seat),
        isBet: hand.phase === "betting",
      });
    }
    const move = asked ? asked.action : CONTESTANTS.strong(knowledge, moveSeed);
    if (move.type !== "surrender") return move;
    surrendered = true;
    return { type: "accept" };
  };
  close(playGame(settings, [player, player], seed).lastHand.team);
  return hands;
}

/** How much too hopeful the chances in a band were, with a 95% margin. A hand's hints share its luck. */
export function bandError(hands: readonly Forecast[][], band: number) {
  const errors = hands.map((forecasts) =>
    forecasts
      .filter(({ chance }) => Math.min(Math.floor(chance * BANDS), BANDS - 1) === band)
      .map(({ chance, won }) => chance - Number(won)),
  );
  const error = mean(errors.flat());
  const squares = errors.map((own) => own.reduce((sum, one) => sum + one - error, 0) ** 2);
  const margin = (1.96 * Math.sqrt(mean(squares) * hands.length)) / errors.flat().length;
  return { error, margin };
}
