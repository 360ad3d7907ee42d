import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BotLevel } from "../../../domain/game/events.ts";
import { range } from "../../../domain/lists.ts";
import { LEVELS } from "../game/waiting-room.tsx";
import { linkTo } from "../parts/marks.tsx";
import { Alert, Choice, SignUpFields, useTitle } from "../parts/parts.tsx";
import { PlayingCard } from "../parts/playing-card.tsx";
import { OtherLanguages } from "../settings/language.tsx";
import { go } from "../state/route.ts";
import { ensureSession, preferences, session } from "../state/session.ts";
import { startTable } from "../state/start-table.ts";
import { useStored } from "../state/stored.ts";
import { useTask } from "../state/tasks.ts";
import { words } from "../words.ts";
import { InvitationsAndGames, OpenTables } from "./lists.tsx";
import { TABLE_SIZES } from "./new-table-page.tsx";

export function HomePage(): JSX.Element {
  const me = useStored(session);
  const { suits } = useStored(preferences);
  const task = useTask();
  const [players, setPlayers] = useState<2 | 4 | 6 | 8>(4);
  const [level, setLevel] = useState<BotLevel>("casual");
  useTitle("");

  async function playBots(form: FormData): Promise<void> {
    await ensureSession(form);
    const bots = range(players - 1).map(() => ({ level }));
    go(`/games/${await startTable({ players, target: 21, turnSeconds: null }, bots)}`);
  }

  return (
    <div class="page">
      <header class="hero">
        <div class="showcase" aria-hidden="true">
          {(["2H", "6H", "JH", "7H", "KS"] as const).map((card) => (
            <PlayingCard key={card} card={card} suits={suits} trump="H" />
          ))}
        </div>
        <h1>Karnöffel</h1>
        <p>{words.homePage.motto}</p>
        {me === null && (
          <a class="button to-lesson" href="#/lesson">
            {words.homePage.lesson}
          </a>
        )}
      </header>
      {me && <InvitationsAndGames key={me.token} />}
      <form class="panel" aria-label={words.homePage.start} onSubmit={task.submit(playBots)}>
        <h2>{words.homePage.start}</h2>
        <SignUpFields />
        <div class="row">
          <Choice
            label={words.homePage.table}
            value={players}
            options={TABLE_SIZES}
            onChange={setPlayers}
          />
          <Choice label={words.homePage.bots} value={level} options={LEVELS} onChange={setLevel} />
        </div>
        <div class="row">
          <button type="submit" class="primary" aria-disabled={task.busy}>
            {words.homePage.play}
          </button>
          <a class="button" href="#/new">
            {words.homePage.setUp}
          </a>
        </div>
        <Alert>{task.error}</Alert>
        <p class="aside">
          {me && words.homePage.learn(linkTo("#/lesson"))}{" "}
          {me === null && <a href="#/sign-in">{words.common.playedBefore}</a>}
          {me?.recoveryCode && <a href="#/settings">{words.homePage.saveCode}</a>}
        </p>
      </form>
      <OpenTables />
      <p class="links elsewhere">
        <a href="#/watch">{words.watchPage.title}</a>
        <a href="#/ratings">{words.ratingsPage.title}</a>
        <a href="#/leagues">{words.leagueList.title}</a>
        <OtherLanguages />
      </p>
    </div>
  );
}
