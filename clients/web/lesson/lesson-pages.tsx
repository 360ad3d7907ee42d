import type { JSX } from "preact";
import { STEPS } from "../../../domain/lesson/steps.ts";
import { Heading } from "../parts/parts.tsx";
import { words } from "../words.ts";
import { EndPage } from "./end-page.tsx";
import { FirstGamePage } from "./first-game-page.tsx";
import { StepPage } from "./step-page.tsx";

/** Each step has an address, so a reload keeps the place and Back goes to the step before. */
export function LessonPages({ id = "1" }: { id: string | undefined }): JSX.Element {
  if (id === "end") return <EndPage />;
  if (id === "game") return <FirstGamePage />;
  const number = Number(id);
  const step = STEPS[number - 1];
  if (step !== undefined) return <StepPage {...{ step, number }} />;
  return (
    <div class="page">
      <Heading>{words.siteFrame.noPage}</Heading>
      <a href="#/lesson">{words.homePage.lesson}</a>
    </div>
  );
}
