import { CARDS_EACH } from "../../rules/deal.ts";
import type { Random } from "../random.ts";
import { type Act, BET_TURNS, type Duel, type Outcome } from "./duel.ts";
import type { Policy } from "./policy.ts";

/**
 * One throw for each act of each turn. Lines of play that are compared share a throw, so that they
 * differ by the moves under study and not by luck.
 */
export class Dice {
  /** 0 until it is first needed. */
  private readonly luck = new Float64Array((BET_TURNS + 2 * CARDS_EACH) * CARDS_EACH);
  private readonly random: Random;

  constructor(random: Random) {
    this.random = random;
  }

  throwAgain(): void {
    this.luck.fill(0);
  }

  /** Each act wins this race of exponential clocks as often as its chance says. */
  choose(duel: Duel, chances: Float64Array): Act {
    const { wonByEven, wonByOdd } = duel.position;
    const turn = duel.betting
      ? duel.round * 3 + duel.raises
      : BET_TURNS + 2 * (wonByEven + wonByOdd) + duel.turn;
    let best = 0;
    let most = 0;
    for (let act = 0; act < CARDS_EACH; act++) {
      const chance = chances[act] as number;
      if (chance === 1) return act;
      if (chance === 0) continue;
      const at = turn * CARDS_EACH + act;
      this.luck[at] ||= 1 / Math.abs(Math.log(1 - this.random()));
      if (chance * (this.luck[at] as number) > most) {
        most = chance * (this.luck[at] as number);
        best = act;
      }
    }
    return best;
  }

  /** Plays `duel` to its end, each seat by its own policy. */
  playOut(duel: Duel, policies: readonly Policy[]): Outcome {
    while (duel.outcome === 0) {
      duel.act(this.choose(duel, (policies[duel.turn] as Policy).chances(duel)));
    }
    return duel.outcome;
  }
}
