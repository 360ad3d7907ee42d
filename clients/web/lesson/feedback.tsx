import type { JSX } from "preact";
import { lesson } from "../../../domain/text/en/web/lesson.ts";

export interface Judged {
  /** The card or bet. */
  readonly answer: string;
  readonly isRight: boolean;
  readonly headline: string;
  readonly why: string;
}

/** What to do, until there is an answer to speak of. */
export function Feedback({ task, judged }: { task: string; judged: Judged | null }): JSX.Element {
  return (
    <div class="feedback" role="status">
      {judged === null ? (
        <p class="task">{task}</p>
      ) : (
        // A new element for each answer, so that it is read aloud even if its words are the same.
        <p key={judged.answer} class={judged.isRight ? "is-right" : "is-wrong"}>
          <b>{judged.headline}</b> {judged.why} {!judged.isRight && lesson.tryAgain}
        </p>
      )}
    </div>
  );
}
