import type { JSX } from "preact";
import type { Decision } from "../../../domain/review/report.ts";
import type { Naming } from "../../../domain/text/message.ts";
import { reviewPanels } from "./words.ts";

interface Props {
  readonly decision: Decision;
  /** Where in the hand or the game it was made. */
  readonly when: string;
  readonly naming: Naming;
  readonly href: string;
  readonly isCurrent?: boolean;
  onClick?(event: MouseEvent): void;
}

/** One line of a list of decisions. A marked one has a bar, heavier type and its cost. */
export function DecisionLink(props: Props): JSX.Element {
  const { decision, when, naming, href, isCurrent, onClick } = props;
  return (
    <a
      class={decision.marked ? "decision marked" : "decision"}
      aria-current={isCurrent ? "step" : undefined}
      {...{ href, onClick }}
    >
      <span class="when">{when}</span>{" "}
      {decision.marked && <span class="cost">{reviewPanels.cost(decision.loss)}</span>}{" "}
      <span class="moves">{reviewPanels.moves(decision, naming)}</span>
    </a>
  );
}
