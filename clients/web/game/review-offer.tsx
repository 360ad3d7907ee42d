import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { onDemand } from "../parts/on-demand.tsx";
import type { CostliestProps } from "../review/costliest.tsx";
import { keptReview } from "../review/kept.ts";
import { words } from "../words.ts";

const Costliest = onDemand(
  async () => (await import("../review/costliest.tsx")).Costliest,
  "review",
);

interface Offer {
  readonly panel: JSX.Element;
  /** Starts the review, and brings its panel into view. */
  open(): void;
}

/**
 * The review of a finished game, if there is one to offer. It waits for a tap, since it keeps a core
 * busy for seconds or minutes, and many players want only the rematch.
 */
export function useReviewOffer(game: Omit<CostliestProps, "stop"> | null): Offer | null {
  const [isAsked, setAsked] = useState(false);
  const panel = useRef<HTMLElement>(null);
  if (game === null) return null;
  function ask(wanted: boolean): void {
    setAsked(wanted);
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView({ block: "nearest" });
  }
  return {
    open: () => ask(true),
    // It has the place and the height of the order of cards, so it moves nothing.
    panel: (
      <section
        class="panel chart game-review"
        aria-label={words.gameReview.title}
        tabIndex={-1}
        ref={panel}
      >
        <h2>{words.gameReview.title}</h2>
        {isAsked || keptReview(game) ? (
          <Costliest {...game} stop={() => ask(false)} />
        ) : (
          <>
            <p class="aside">{words.gameReview.offer}</p>
            <button type="button" onClick={() => ask(true)}>
              {words.gameReview.start}
            </button>
          </>
        )}
      </section>
    ),
  };
}
