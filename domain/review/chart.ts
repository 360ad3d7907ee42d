import { lowest, nth } from "../lists.ts";
import type { ChartPoint, HandReview, TurningPoint } from "./report.ts";
import type { SeatHand, Turn } from "./turns.ts";
import type { Verdict } from "./verdict.ts";

/** A smaller step turns nothing, and two estimates of one chance can differ by half as much. */
const LEAST_TURN = 0.1;

export type JudgedTurn = Turn & { readonly verdict: Verdict };

/** A point, with how the hand got there. */
type Step = Omit<TurningPoint, "from">;

export function chartOf(
  turns: readonly JudgedTurn[],
  decided: SeatHand["decided"],
): Pick<HandReview, "chart" | "turningPoint"> {
  const steps = turns.flatMap((turn, index) => stepsOf(turn, turns[index - 1]));
  if (decided !== null) {
    const to = { seq: decided.seq, chance: decided.won ? 1 : 0 };
    // The seat's own surrender has a point already, with the chance that it had in the tricks.
    const own = steps.at(-1)?.to.seq === to.seq ? steps.pop() : undefined;
    steps.push({ to, moment: decided.moment, ownMove: own?.ownMove ?? null });
  }
  const chart = steps.map(({ to }) => to);
  return { chart, turningPoint: biggest(steps, chart) };
}

function stepsOf({ seq, moment, move, verdict }: JudgedTurn, last: Turn | undefined): Step[] {
  // Between two of a seat's cards a trick has been won, which says more than the next one's start.
  const since = last?.moment.phase === "tricks" ? last.moment : moment;
  return [
    { to: { seq: seq - 1, chance: verdict.afterBest.hand }, moment: since, ownMove: null },
    { to: { seq, chance: verdict.afterMove.hand }, moment, ownMove: move },
  ];
}

function biggest(steps: readonly Step[], chart: readonly ChartPoint[]): TurningPoint | null {
  const size = ({ from, to }: TurningPoint): number => Math.abs(to.chance - from.chance);
  const large = steps
    .slice(1)
    .map((step, index) => ({ from: nth(chart, index), ...step }))
    .filter((step) => size(step) >= LEAST_TURN);
  return large.length === 0 ? null : lowest(large, (step) => -size(step));
}
