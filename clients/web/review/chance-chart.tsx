import type { JSX, TargetedMouseEvent } from "preact";
import { lowest } from "../../../domain/lists.ts";
import type { HandReview } from "../../../domain/review/report.ts";
import type { GameEvent } from "../../sdk/api.ts";
import { stepAt } from "../replay/steps.ts";
import { reviewPanels } from "./words.ts";

/** A tap this near to a marked decision means that one, since a step can be narrower than a finger. */
const NEAR_PIXELS = 14;

interface Props {
  /** Until there is one, the chart is empty but keeps its room. */
  readonly hand: HandReview | undefined;
  /** Whose chance it is. */
  readonly name: string;
  readonly steps: readonly GameEvent[];
  readonly step: number;
  to(step: number): void;
}

/** The chance of winning the hand at each step. It holds level between the seat's own estimates. */
export function ChanceChart({ hand, name, steps, step, to }: Props): JSX.Element {
  const { chart = [], decisions = [], turningPoint } = hand ?? {};
  const last = Math.max(steps.length - 1, 1);
  const points = steps.flatMap(({ seq }, at) => {
    const chance = chart.findLast((point) => point.seq <= seq)?.chance;
    return chance === undefined
      ? []
      : { step: at, chance, x: (100 * at) / last, y: 100 - 100 * chance };
  });
  const pointsAt = (seqs: readonly number[]): typeof points =>
    points.filter((point) => seqs.some((seq) => stepAt(steps, seq) === point.step));
  const marked = pointsAt(decisions.filter((one) => one.marked).map(({ seq }) => seq));
  const turn = pointsAt(turningPoint ? [turningPoint.to.seq - 1, turningPoint.to.seq] : []);
  const now = points.find((point) => point.step === step);
  const line = (some: typeof points): string => some.map(({ x, y }) => `${x},${y}`).join(" ");
  const changes = points.filter(({ chance }, n) => chance !== points[n - 1]?.chance);

  function onClick({ clientX, currentTarget }: TargetedMouseEvent<SVGSVGElement>): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const tapped = ((clientX - left) / width) * last;
    const pixelsFrom = (point: { step: number }): number =>
      (Math.abs(point.step - tapped) / last) * width;
    const near = marked.filter((point) => pixelsFrom(point) <= NEAR_PIXELS);
    to(near.length > 0 ? lowest(near, pixelsFrom).step : Math.round(tapped));
  }

  return (
    <figure class="chance-chart">
      <figcaption class="aside">
        <span>{reviewPanels.chartTitle}</span> <bdi>{name}</bdi>{" "}
        <b>{now ? reviewPanels.chance(now.chance) : "–"}</b>
      </figcaption>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the slider above does the same by keyboard. */}
      <svg role="img" aria-label={reviewPanels.chart(changes)} onClick={onClick}>
        <rect width="100%" height="100%" />
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {points[0] && <polygon points={`${points[0].x},100 ${line(points)} 100,100`} />}
          <polyline class="even" points="0,50 100,50" />
          <polyline points={line(points)} />
          <polyline class="turn" points={line(turn)} />
        </svg>
        <text class="scale" x={3} y="50%" dy={-3}>
          {reviewPanels.chance(0.5)}
        </text>
        <line
          class="cursor"
          x1={`${(100 * step) / last}%`}
          x2={`${(100 * step) / last}%`}
          y2="100%"
        />
        {now && <circle cx={`${now.x}%`} cy={`${now.y}%`} r={4} />}
        {marked.map(({ x, y }) => (
          <g key={x} class="marked">
            <circle cx={`${x}%`} cy={`${y}%`} r={7} />
            <text x={`${x}%`} y={`${y}%`} dy={4}>
              ?
            </text>
          </g>
        ))}
      </svg>
    </figure>
  );
}
