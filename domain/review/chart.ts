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
  const steps = turns.flatMap(stepsOf);
  if (decided !== null) {
    const { seq, moment, won } = decided;
    // The seat's own surrender has a point already, with the chance that it had in the tricks.
    const own = steps.at(-1)?.to.seq === seq ? steps.pop() : undefined;
    steps.push({ to: { seq, chance: won ? 1 : 0, moment }, moment, ownMove: own?.ownMove ?? null });
  }
  const chart = steps.map(({ to }) => to);
  return { chart, turningPoint: biggest(steps, chart) };
}

function stepsOf(turn: JudgedTurn, index: number, turns: readonly JudgedTurn[]): Step[] {
  const { seq, moment, move, verdict } = turn;
  const [last, next] = [turns[index - 1], turns[index + 1]];
  // Between two of a seat's cards a trick has been won, which says more than the next one's start.
  const since = last?.moment.phase === "tricks" ? last.moment : moment;
  // A seat that leads straight after its bet has learned nothing, and the lead's estimate is the finer.
  const lead = next?.seq === seq + 1 ? next.verdict.afterBest.hand : null;
  const before = { seq: seq - 1, chance: lead ?? verdict.afterBest.hand, moment };
  const after = { seq, chance: verdict.afterMove.hand, moment };
  return [
    { to: before, moment: since, ownMove: null },
    ...(lead === null ? [{ to: after, moment, ownMove: move }] : []),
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
