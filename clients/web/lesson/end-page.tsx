import type { JSX } from "preact";
import { COURTS, TRUMP } from "../../../domain/lesson/steps.ts";
import { lessonEnd } from "../../../domain/text/en/web/lesson.ts";
import { OrderChart } from "../game/order-chart.tsx";
import { Heading, Panel } from "../parts/parts.tsx";
import { preferences } from "../state/session.ts";
import { useStored } from "../state/stored.ts";

export function EndPage(): JSX.Element {
  const { suits } = useStored(preferences);
  return (
    <div class="page lesson">
      <Heading>{lessonEnd.title}</Heading>
      <div class="panel">
        <p>{lessonEnd.more}</p>
        <div class="row beside-button">
          <a class="button primary" href="#/lesson/game">
            {lessonEnd.play}
          </a>
          <a href="#/rules">{lessonEnd.rules}</a>
          <a href="#/lesson">{lessonEnd.again}</a>
        </div>
      </div>
      <Panel title={lessonEnd.order}>
        <OrderChart trump={TRUMP} courts={COURTS} suits={suits} />
      </Panel>
    </div>
  );
}
