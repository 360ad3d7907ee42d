import type { JSX } from "preact";
import { range } from "../../../domain/lists.ts";
import type { Decision, HandReview } from "../../../domain/review/report.ts";
import type { Naming } from "../../../domain/text/message.ts";
import type { GameEvent } from "../../sdk/api.ts";
import type { Cast } from "../game/cast.ts";
import { Choice, Panel } from "../parts/parts.tsx";
import { type Place, stepAt } from "../replay/steps.ts";
import { words } from "../words.ts";
import { DecisionLink } from "./decision-link.tsx";
import { Unfinished } from "./unfinished.tsx";
import type { Reviewing } from "./use-review.ts";
import { review, reviewPanels } from "./words.ts";

interface Props {
  readonly state: Reviewing;
  readonly hand: HandReview | undefined;
  readonly cast: Cast;
  readonly steps: readonly GameEvent[];
  readonly place: Place;
  hrefOf(place: Place): string;
  chooseSeat(seat: number): void;
  show(step: number): void;
}

/** One seat's decisions in a hand, each of which leads to its step. */
export function HandReviewPanel(props: Props): JSX.Element {
  const { state, hand, cast, steps, place, hrefOf, chooseSeat, show } = props;
  const { naming } = cast;
  const { decisions = [], turningPoint } = hand ?? {};
  const moves = steps.filter(
    ({ type, data }) =>
      (type === "BetMade" || type === "CardPlayed") && data.seat === place.seat && !data.auto,
  );
  function linkTo(seq: number): { href: string; onClick(event: MouseEvent): void } {
    const step = stepAt(steps, seq);
    return {
      href: hrefOf({ ...place, step }),
      onClick(event): void {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        // Otherwise the browser's Back would go through every decision before it left the replay.
        event.preventDefault();
        show(step);
      },
    };
  }
  return (
    <Panel title={words.gameReview.open}>
      <Choice
        label={reviewPanels.seat}
        value={place.seat}
        options={range(cast.players.length).map((seat) => [seat, cast.name(seat)])}
        onChange={chooseSeat}
      />
      {/* It takes its height from the log, so that nothing below moves when the review comes. */}
      <div class="hand-review" style={{ "--moves": moves.length }} tabIndex={-1}>
        {state.status !== "done" ? (
          <Unfinished {...{ state, naming }} />
        ) : (
          <>
            <p class="turning-point">
              {turningPoint ? (
                <a {...linkTo(turningPoint.seq)}>{review.turningPoint(turningPoint, naming)}</a>
              ) : (
                reviewPanels.noTurningPoint
              )}
            </p>
            {decisions.length === 0 ? (
              <p>{reviewPanels.noDecisions}</p>
            ) : (
              <ol class="decisions">
                {decisions.map((decision) => (
                  <li key={decision.seq}>
                    <DecisionLink
                      {...{ decision, naming, ...linkTo(decision.seq) }}
                      when={review.moment(decision.moment)}
                      isCurrent={decision.seq === steps[place.step]?.seq}
                    />
                  </li>
                ))}
              </ol>
            )}
          </>
        )}
      </div>
      <p class="aside">
        {reviewPanels.legend} {review.assumption}
      </p>
    </Panel>
  );
}

export function Verdict({ decision, naming }: { decision: Decision; naming: Naming }): JSX.Element {
  return (
    <span class={decision.marked ? "verdict marked" : "verdict"}>
      {review.verdict(decision, naming)}
    </span>
  );
}
