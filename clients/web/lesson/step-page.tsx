import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { STEPS, TRUMP } from "../../../domain/lesson/steps.ts";
import { lesson, lessonRules, lessonTitles } from "../../../domain/text/en/web/lesson.ts";
import { SuitMark } from "../cards/card-face.tsx";
import { Heading } from "../parts/parts.tsx";
import { preferences } from "../state/session.ts";
import { useStored } from "../state/stored.ts";
import { words } from "../words.ts";
import { BetTask } from "./bet-task.tsx";
import { TrickTask } from "./trick-task.tsx";

interface Props {
  readonly step: (typeof STEPS)[number];
  /** From 1. */
  readonly number: number;
}

/** Once it is solved, the learner may still try the other answers. */
export function StepPage({ step, number }: Props): JSX.Element {
  const { suits } = useStored(preferences);
  const [solved, setSolved] = useState(false);
  const naming = words.naming(suits);
  const progress = lesson.progress(number, STEPS.length);
  const task = { suits, onSolved: () => setSolved(true) };
  return (
    <div class="page lesson">
      <Heading>{lessonTitles[step.topic]}</Heading>
      <label class="progress">
        {progress}
        <progress max={STEPS.length} value={solved ? number : number - 1} />
      </label>
      <p class="panel rule">{lessonRules[step.topic](naming, TRUMP)}</p>
      <section class="felt" aria-label={words.felt.label}>
        <p class="trump">
          {words.felt.trump} <SuitMark suit={TRUMP} suits={suits} /> {naming.suit(TRUMP)}
        </p>
        {step.task === "bet" ? (
          <BetTask step={step} {...task} />
        ) : (
          <TrickTask step={step} {...task} />
        )}
      </section>
      <div class="onward">
        {solved && (
          <a class="button primary" href={`#/lesson/${number < STEPS.length ? number + 1 : "end"}`}>
            {lesson.next}
          </a>
        )}
      </div>
    </div>
  );
}
