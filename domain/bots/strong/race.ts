import { range } from "../../lists.ts";

export const BATCH = 48;
/** How many standard errors behind the leader an option must be to drop out. */
const CLEAR = 2.6;

export interface Race {
  readonly options: number;
  /** The most deals to try. The budget is not a time, so that a seed gives the same move anywhere. */
  readonly deals: number;
  /** A difference too small to be worth more deals. */
  readonly tolerance: number;
  /** Samples a deal, and writes what each option still `running` is worth in it. */
  score(running: readonly number[], worth: Float64Array): void;
}

export interface Result {
  readonly best: number;
  /** How far each option was behind the leader when it dropped out, or at the end. */
  readonly behind: readonly number[];
}

/**
 * Tries every option on the same deals, so that luck cancels, and drops each one as soon as it is
 * clearly no better than the leader. Of options that tie, the earlier wins.
 */
export function race({ options, deals, tolerance, score }: Race): Result {
  const worth = new Float64Array(options);
  const sums = new Float64Array(options);
  const squaredGaps = new Float64Array(options * options);
  const behind = range(options).map(() => 0);
  let running = range(options);
  let best = 0;
  for (let tried = BATCH; running.length > 1 && tried <= deals; tried += BATCH) {
    for (let deal = 0; deal < BATCH; deal++) {
      score(running, worth);
      tally(running, worth, sums, squaredGaps);
    }
    best = running.reduce((a, b) => ((sums[b] as number) > (sums[a] as number) ? b : a));
    running = running.filter((option) => {
      const gap = ((sums[best] as number) - (sums[option] as number)) / tried;
      const pair = Math.min(best, option) * options + Math.max(best, option);
      const variance = Math.max((squaredGaps[pair] as number) / tried - gap * gap, 0);
      // Deals that have all agreed so far may still hide a rare one that does not.
      const error = Math.sqrt(variance / tried) + (BATCH * tolerance) / tried;
      behind[option] = gap;
      return option === best || gap + tolerance < CLEAR * error;
    });
  }
  return { best, behind };
}

function tally(
  running: readonly number[],
  worth: Float64Array,
  sums: Float64Array,
  squaredGaps: Float64Array,
): void {
  for (let i = 0; i < running.length; i++) {
    const a = running[i] as number;
    sums[a] = (sums[a] as number) + (worth[a] as number);
    for (let j = i + 1; j < running.length; j++) {
      const b = running[j] as number;
      const gap = (worth[a] as number) - (worth[b] as number);
      squaredGaps[a * sums.length + b] = (squaredGaps[a * sums.length + b] as number) + gap * gap;
    }
  }
}
