import type { JSX } from "preact";
import { firstGame } from "../../../domain/text/en/web/lesson.ts";
import { Alert, Heading, SignUpFields } from "../parts/parts.tsx";
import { go } from "../state/route.ts";
import { ensureSession } from "../state/session.ts";
import { startTable } from "../state/start-table.ts";
import { useTask } from "../state/tasks.ts";

/** Two players, as in the lesson. */
const SETTINGS = { players: 2, target: 21, turnSeconds: null, hints: true } as const;

/** A page of its own, since the sign-up fields call the service and the lesson does not. */
export function FirstGamePage(): JSX.Element {
  const task = useTask();
  async function start(form: FormData): Promise<void> {
    await ensureSession(form);
    go(`/games/${await startTable(SETTINGS, [{ level: "casual" }])}`);
  }
  return (
    <div class="page">
      <Heading>{firstGame.title}</Heading>
      <form class="panel" onSubmit={task.submit(start)}>
        <p>{firstGame.terms(SETTINGS.target)}</p>
        <SignUpFields />
        <button type="submit" class="primary" aria-disabled={task.busy}>
          {firstGame.start}
        </button>
        <Alert>{task.error}</Alert>
      </form>
    </div>
  );
}
