import type { Move } from "../../game/commands.ts";
import type { Knowledge } from "../knowledge.ts";
import type { Chances, Outlook } from "../outlook.ts";
import type { Random } from "../random.ts";
import { Dice } from "./dice.ts";
import { type Act, type Duel, type Outcome, STAYS } from "./duel.ts";
import { History } from "./history.ts";
import type { Policy } from "./policy.ts";
import { Range, type RangeOptions } from "./range.ts";
import { strongGameChances, strongPolicy } from "./trained.ts";

/** Guesses from the other seat's range, played out with `rival` in that seat and the strong bot in this. */
export class DuelOutlook implements Outlook {
  readonly history: History;
  private readonly range: Range;
  private readonly dice: Dice;
  private readonly policies: readonly Policy[];
  private readonly line: Duel;

  constructor(knowledge: Knowledge, random: Random, options: RangeOptions) {
    const { rival } = options;
    this.history = new History(knowledge);
    this.range = new Range(this.history, options, random);
    this.dice = new Dice(random);
    this.line = this.history.now.copy();
    this.policies = this.line.turn === 0 ? [strongPolicy(), rival] : [rival, strongPolicy()];
  }

  guess(moves: readonly Move[]): Chances[] {
    this.next();
    return moves.map((move) => {
      const act = this.history.actOf(move);
      const game = this.gameChance(this.outcomeOf(act));
      const foremanWins = this.playedOn() > 0;
      return { hand: foremanWins === (this.history.now.turn === 0) ? 1 : 0, game };
    });
  }

  /** The guesses are played by the very policy that they assume, so they need no correction. */
  corrected(shares: Chances): Chances {
    return shares;
  }

  next(): void {
    this.range.next();
    this.dice.throwAgain();
  }

  outcomeOf(act: Act): Outcome {
    this.line.copyFrom(this.history.now).act(act);
    return this.dice.playOut(this.line, this.policies);
  }

  /** For the seat on turn. */
  gameChance(outcome: Outcome): number {
    const { needs, turn } = this.history.now;
    const foremans = strongGameChances().after(needs[0] as number, needs[1] as number, outcome);
    return turn === 0 ? foremans : 1 - foremans;
  }

  /** How the last line would have ended, had each surrender in it been an acceptance. */
  private playedOn(): Outcome {
    const { line } = this;
    while (line.betting) {
      line.outcome = 0;
      line.act(STAYS);
      this.dice.playOut(line, this.policies);
    }
    return line.outcome;
  }
}
