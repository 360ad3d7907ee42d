import type { Move } from "../game/commands.ts";
import { lowest, nth } from "../lists.ts";
import type { ChartPoint, HandReview, TurningPoint } from "./report.ts";
import type { SeatHand, Turn } from "./turns.ts";
import type { Verdict } from "./verdict.ts";

/** A smaller step turns nothing, and two estimates of one chance can differ by half as much. */
const LEAST_TURN = 0.1;

export type JudgedTurn = Turn & { readonly verdict: Verdict };

/** A point, with the seat's move if that led to it. */
interface Step {
  readonly to: ChartPoint;
  readonly ownMove: Move | null;
}

export function chartOf(
  turns: readonly JudgedTurn[],
  { tricks, decided }: SeatHand,
): Pick<HandReview, "chart" | "turningPoint"> {
  const steps = turns.flatMap(stepsOf);
  if (decided !== null) {
    const { seq, moment, won } = decided;
    // The seat's own surrender has a point already, with the chance that it had in the tricks.
    const own = steps.at(-1)?.to.seq === seq ? steps.pop() : undefined;
    steps.push({ to: { seq, chance: won ? 1 : 0, moment }, ownMove: own?.ownMove ?? null });
  }
  const chart = steps.map(({ to }) => to);
  const large = steps
    .slice(1)
    .map((step, index) => explained(nth(chart, index), step, tricks))
    .filter((step) => sizeOf(step) >= LEAST_TURN);
  // That a hand was won or lost in the end teaches little.
  const earlier = large.filter(({ to, ownMove }) => ownMove !== null || to.seq !== decided?.seq);
  const candidates = earlier.length > 0 ? earlier : large;
  return {
    chart,
    turningPoint: candidates.length === 0 ? null : lowest(candidates, (step) => -sizeOf(step)),
  };
}

function stepsOf(turn: JudgedTurn, index: number, turns: readonly JudgedTurn[]): Step[] {
  const { seq, moment, move, verdict } = turn;
  const next = turns[index + 1];
  // A seat that leads straight after its bet has learned nothing, and the lead's estimate is the finer.
  const lead = next?.seq === seq + 1 ? next.verdict.afterBest.hand : null;
  const before = { seq: seq - 1, chance: lead ?? verdict.afterBest.hand, moment };
  const after = { seq, chance: verdict.afterMove.hand, moment };
  return [{ to: before, ownMove: null }, ...(lead === null ? [{ to: after, ownMove: move }] : [])];
}

function explained(from: ChartPoint, step: Step, tricks: SeatHand["tricks"]): TurningPoint {
  const { seq, moment } = step.to;
  // A trick that ends straight after the seat's card is no news to it.
  const trick = tricks.find((one) => one.seq > from.seq + 1 && one.seq <= seq);
  if (trick === undefined) return { from, ...step, seq, moment, trickTaker: null };
  const won = { phase: "tricks", number: tricks.indexOf(trick) + 1 } as const;
  return { from, ...step, seq: trick.seq, moment: won, trickTaker: trick.card };
}

function sizeOf({ from, to }: TurningPoint): number {
  return Math.abs(to.chance - from.chance);
}
