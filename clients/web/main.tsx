import { type JSX, render } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { GamePage } from "./game/game-page.tsx";
import { HomePage } from "./home/home-page.tsx";
import { NewTablePage } from "./home/new-table-page.tsx";
import { RulesPage } from "./home/rules-page.tsx";
import { LeaguePages } from "./leagues/league-pages.tsx";
import { onDemand } from "./parts/on-demand.tsx";
import { Heading } from "./parts/parts.tsx";
import { guardTaps } from "./parts/tap-guard.ts";
import { ProfilePage } from "./people/profile-page.tsx";
import { RatingsPage } from "./people/ratings-page.tsx";
import { WatchPage } from "./people/watch-page.tsx";
import { usePushUpkeep } from "./settings/push.ts";
import { SettingsPage } from "./settings/settings-page.tsx";
import { SignInPage } from "./settings/sign-in-page.tsx";
import { SignedOut } from "./settings/signed-out.tsx";
import { useAccountLanguage } from "./state/account-language.ts";
import { type Route, useRoute } from "./state/route.ts";
import { refusedToken, session } from "./state/session.ts";
import { useStored } from "./state/stored.ts";
import { words } from "./words.ts";
import "./styles/base.css";
import "./styles/pages.css";
import "./styles/people.css";
import "./styles/settings.css";
import "./styles/table.css";

const LessonPages = onDemand(
  async () => (await import("./lesson/lesson-pages.tsx")).LessonPages,
  "lesson",
);
const ReplayPage = onDemand(
  async () => (await import("./replay/replay-page.tsx")).ReplayPage,
  "review",
);

function Page({ parts: [page, id, part, n], query }: Route): JSX.Element {
  const [error] = useErrorBoundary((cause) => reportError(cause));
  if (error) return <ErrorPage title={words.siteFrame.broke} advice={words.siteFrame.reload} />;
  if (page === undefined) return <HomePage />;
  if (page === "games" && id && /^[\w-]+$/.test(id)) {
    return part === "hands" && /^\d+$/.test(n ?? "") ? (
      <ReplayPage id={id} hand={Number(n)} />
    ) : (
      <GamePage id={id} invite={query.get("invite")} fingerprint={query.get("key")} />
    );
  }
  if (page === "players" && id && /^[\w-]+$/.test(id)) return <ProfilePage id={id} />;
  if (page === "ratings") return <RatingsPage />;
  if (page === "watch") return <WatchPage />;
  if (page === "new") return <NewTablePage />;
  if (page === "leagues" && /^[\w-]*$/.test(id ?? "")) return <LeaguePages {...{ id, query }} />;
  if (page === "lesson") return <LessonPages id={id} />;
  if (page === "rules") return <RulesPage />;
  if (page === "settings") return <SettingsPage />;
  if (page === "sign-in") return <SignInPage query={query} />;
  return <ErrorPage title={words.siteFrame.noPage} advice={words.siteFrame.cutShort} />;
}

function ErrorPage({ title, advice }: { title: string; advice: string }): JSX.Element {
  return (
    <div class="page">
      <Heading>{title}</Heading>
      <p>{advice}</p>
    </div>
  );
}

function App(): JSX.Element {
  const route = useRoute();
  const path = route.parts.join("/");
  const token = useStored(session)?.token;
  const refused = useStored(refusedToken);
  const main = useRef<HTMLElement>(null);
  usePushUpkeep();
  useAccountLanguage();
  // Reset focus and scroll as a page load would, for keyboards and screen readers.
  useEffect(() => {
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [path]);
  return (
    <>
      <nav aria-label={words.siteFrame.site}>
        <a class="brand" href="#/">
          Karnöffel
        </a>
        <a href="#/rules">{words.siteFrame.rules}</a>
        <a href="#/settings">{words.siteFrame.settings}</a>
        <a href="docs">API</a>
      </nav>
      <main ref={main} tabIndex={-1}>
        {refused === token && <SignedOut />}
        <Page key={path} {...route} />
      </main>
    </>
  );
}

guardTaps();
render(<App />, document.getElementById("app") ?? document.body);
