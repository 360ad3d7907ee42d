import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Game } from "../../../domain/game/game.ts";
import { upcastLog } from "../../../domain/game/upcast.ts";
import type { Action, GameEvent, Move, View } from "../../sdk/api.ts";
import type { Alarm, TableState } from "../../sdk/index.ts";
import { describeGame } from "../parts/describe.ts";
import { useTitle } from "../parts/parts.tsx";
import { preferences } from "../state/session.ts";
import { useStored } from "../state/stored.ts";
import { words } from "../words.ts";
import { About } from "./about.tsx";
import { Cast } from "./cast.ts";
import { OrderChart } from "./order-chart.tsx";
import { Play } from "./play.tsx";
import { ownCards, positionFromView, positions } from "./positions.ts";
import { useReviewOffer } from "./review-offer.tsx";
import { Story } from "./story.tsx";
import { usePaced } from "./use-paced.ts";
import { usePlan } from "./use-plan.ts";

interface Props {
  readonly view: View;
  readonly events: readonly GameEvent[];
  readonly talk: TableState["talk"];
  /** What is wrong with the connection. */
  readonly trouble: string | null;
  readonly alarm: Alarm | null;
  /** The talk's panel. */
  readonly children: ComponentChildren;
  send(action: Action | Move): Promise<void>;
}

export function Table(props: Props): JSX.Element {
  const { view, events: stored, talk, trouble, alarm, children, send } = props;
  const { suits, pace } = useStored(preferences);
  const cast = useMemo(() => new Cast(view, suits), [view, suits]);
  const log = useMemo(() => upcastLog(stored), [stored]);
  const events = useMemo(() => (log.newer ? [] : log.events), [log]);
  const folded = useRef<readonly Game[]>([]);
  const games = useMemo(() => {
    const known = folded.current.filter(({ head, version }) => events[version - 1]?.hash === head);
    return positions(events, ownCards(cast.own), known);
  }, [events, cast.own]);
  folded.current = games;

  const deadline =
    view.legalActions.length > 0 ? (view.turn?.graceUntil ?? view.turn?.deadline) : null;
  const { shown, skip } = usePaced(events, cast.own, pace, deadline ?? null);
  const game = games[shown - 1] ?? positionFromView(view);
  const { hand } = game;
  const lastDeal = events
    .slice(0, shown)
    .findLastIndex(({ type }) => type === "CardsDealt" || type === "HandStarted");
  const dealt = (games[lastDeal] ?? game).hand?.holdings[cast.own ?? -1]?.cards ?? [];
  const planning = usePlan(view, events);
  const isOver = events[shown - 1]?.type === "GameEnded" && view.ended !== null;
  const review = useReviewOffer(
    isOver && cast.own !== null
      ? { id: view.id, seat: cast.own, log: stored, events, games, naming: cast.naming }
      : null,
  );
  useTitle(view.legalActions.length > 0 ? words.turnPrompt.title : words.felt.title);

  return (
    <div class="table">
      <h1 class="visually-hidden">{words.felt.heading(describeGame(view))}</h1>
      <Play
        {...{ view, events, game, dealt, cast, talk, shown, skip, send, planning }}
        {...{ trouble, alarm }}
        review={review?.open}
      />
      <div class="beside">
        {review?.panel ?? (
          <section class="panel chart" aria-label={words.orderChart.title}>
            <h2>{hand?.trick[0] ? words.orderChart.thisTrick : words.orderChart.title}</h2>
            {hand?.trump && (
              <OrderChart
                trump={hand.trump}
                courts={view.settings.trumpCourts}
                suits={suits}
                lead={hand.trick[0]?.card}
              />
            )}
          </section>
        )}
        {children}
        <Story
          {...{ events, games, shown, cast }}
          plan={planning.plan}
          newer={log.newer !== null}
        />
        <About view={view} revealed={games[shown - 1]?.revealed ?? null} send={send} />
      </div>
    </div>
  );
}
