import type { JSX } from "preact";
import type { Game } from "../../../domain/game/game.ts";
import type { Seat } from "../../../domain/rules/seats.ts";
import type { Naming } from "../../../domain/text/message.ts";
import type { GameEvent } from "../../sdk/api.ts";
import { replayHref, stepAt, stepsOf } from "../replay/steps.ts";
import { DecisionLink } from "./decision-link.tsx";
import { Unfinished } from "./unfinished.tsx";
import { useReview } from "./use-review.ts";
import { review, reviewPanels } from "./words.ts";

export interface CostliestProps {
  readonly id: string;
  readonly seat: Seat;
  /** As the API served it. */
  readonly log: readonly GameEvent[];
  /** The log upcast, and the game after each of its events. */
  readonly events: readonly GameEvent[];
  readonly games: readonly Game[];
  readonly naming: Naming;
  stop(): void;
}

/** Reviews a whole game, and links to the seat's costliest decisions. */
export function Costliest(props: CostliestProps): JSX.Element {
  const { id, seat, log, events, games, naming, stop } = props;
  const state = useReview({ log, seat });
  if (state.status !== "done") {
    return (
      <>
        <p class="aside" role="status" />
        <Unfinished {...{ state, naming }} />
        {state.status === "working" && (
          <>
            <p class="aside">{reviewPanels.stay}</p>
            <button type="button" onClick={stop}>
              {reviewPanels.stop}
            </button>
          </>
        )}
      </>
    );
  }
  const { costliest, hands } = state.review;
  const judged = hands.flatMap(({ decisions }) => decisions).length;
  return (
    <>
      <p class="aside" role="status">
        {costliest.length > 0 ? reviewPanels.costliest : reviewPanels.flawless(judged)}
      </p>
      {costliest.length > 0 && (
        <ol class="decisions">
          {costliest.map((decision) => {
            const { hand, seq, moment } = decision;
            const step = stepAt(stepsOf(events, games, hand), seq);
            return (
              <li key={seq}>
                <DecisionLink
                  {...{ decision, naming }}
                  when={reviewPanels.inHand(hand, review.moment(moment))}
                  href={replayHref(id, hand, { seat, step })}
                />
              </li>
            );
          })}
        </ol>
      )}
    </>
  );
}
