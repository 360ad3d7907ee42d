import type { JSX } from "preact";
import { type Naming, say } from "../../../domain/text/message.ts";
import { Alert } from "../parts/parts.tsx";
import type { Reviewing } from "./use-review.ts";
import { reviewPanels, reviewRefusals } from "./words.ts";

interface Props {
  readonly state: Exclude<Reviewing, { status: "done" }>;
  readonly naming: Naming;
}

/** How far a review has got, or why there is none. */
export function Unfinished({ state, naming }: Props): JSX.Element {
  if (state.status === "refused") {
    return <p class="caution">{say(reviewRefusals, state.why, naming)}</p>;
  }
  if (state.status === "failed") {
    return (
      <>
        <Alert>{reviewPanels.failed}</Alert>
        <button
          type="button"
          onClick={({ currentTarget }) => {
            // This button is about to go.
            currentTarget.closest<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
            state.retry();
          }}
        >
          {reviewPanels.retry}
        </button>
      </>
    );
  }
  const { progress } = state;
  const label = progress ? reviewPanels.progress(progress) : reviewPanels.starting;
  return (
    <p class="aside reviewing">
      {label}
      <progress aria-label={label} max={progress?.total || 1} value={progress?.done ?? 0} />
    </p>
  );
}
