import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Card } from "../../../domain/cards/cards.ts";
import type { Action, GameEvent, Move, View } from "../../sdk/api.ts";
import type { Alarm, TableState } from "../../sdk/index.ts";
import { plannedWords } from "../../shared/plan-words.ts";
import { useTask } from "../state/tasks.ts";
import { words } from "../words.ts";
import type { Cast } from "./cast.ts";
import { Felt } from "./felt.tsx";
import {
  alarmNotice,
  alertNotice,
  missedNotice,
  playedNotice,
  powersNotice,
  remarkNotice,
} from "./news.tsx";
import { type Notice, Notices } from "./notices.tsx";
import { Bets, OwnHand } from "./own-hand.tsx";
import { PlanSheet } from "./plan-sheet.tsx";
import type { Position } from "./positions.ts";
import { Prompt } from "./prompt.tsx";
import { NextGame, rematchNotice, useRematchOffer } from "./rematch.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import { positionKey } from "./send-choice.ts";
import { goToTalk } from "./talk.tsx";
import { useUnread } from "./unread.ts";
import { hasHints, useHint } from "./use-hint.ts";
import type { Paced } from "./use-paced.ts";
import { hasPlans, type Planning } from "./use-plan.ts";
import { usePlanSheet } from "./use-plan-sheet.ts";

interface Props extends Paced {
  readonly view: View;
  readonly events: readonly GameEvent[];
  /** The position on show, and all that the viewer has been dealt in its hand. */
  readonly game: Position;
  readonly dealt: readonly Card[];
  readonly cast: Cast;
  readonly talk: TableState["talk"];
  readonly trouble: string | null;
  readonly alarm: Alarm | null;
  readonly planning: Planning;
  /** Opens the review, once the game is over. */
  readonly review: (() => void) | undefined;
  send(action: Action | Move): Promise<void>;
}

/** The first screen: all that needs the player's attention, with each control in a fixed place. */
export function Play(props: Props): JSX.Element {
  const { view, events, game, dealt, cast, talk, trouble, shown, planning, skip, send } = props;
  const task = useTask();
  const hint = useHint(view, events, cast);
  const unread = useUnread(view, talk);
  const offer = useRematchOffer(view);
  const [opened, setOpened] = useState<"hint" | "powers" | null>(null);
  const sheet = usePlanSheet(view, game.hand?.number, planning);
  const planned = plannedWords(planning.plan, view, cast.naming, words);
  const region = useRef<HTMLElement>(null);

  // Until everything that has happened is on show, there is nothing to choose.
  const behind = shown < events.length;
  const legal = behind || task.busy || sheet.isOpen ? [] : view.legalActions;
  const position = positionKey(view, events);
  const advice: Notice | null =
    hint.words === null ? null : { key: "hint", kind: "hint", body: hint.words };
  const powers = powersNotice(game, cast);
  const asked = opened && { hint: advice, powers }[opened];
  const urgent = [
    alertNotice(task.error),
    alertNotice(planning.error),
    alertNotice(trouble),
    alarmNotice(props.alarm, view.id),
    missedNotice(events, cast),
  ];
  const urgentKeys = urgent.map((notice) => notice?.key ?? "").join("");
  // Only one notice shows, so what was left open must make way for a new alert.
  useEffect(() => {
    if (urgentKeys !== "") setOpened(null);
  }, [urgentKeys]);
  const isAwaited = !behind && (view.legalActions.length > 0 || view.ended !== null);
  const notices = [
    asked && { ...asked, onClose: (): void => setOpened(null) },
    ...urgent,
    // It would give away the end of what is still being shown.
    behind ? null : rematchNotice(offer, cast),
    remarkNotice(view, talk, unread.at(-1)),
    playedNotice(planning.plan, events.slice(0, shown), cast, isAwaited),
  ].filter((notice) => notice !== null);

  // Where the focused button is about to be removed, this keeps the focus in the hand.
  function keepFocus(): void {
    region.current?.focus({ preventScroll: true });
  }
  function choose(action: Action | Move): void {
    keepFocus();
    setOpened(null);
    planning.movingByHand();
    task.run(() => send(action));
  }
  function toggle(which: "hint" | "powers"): void {
    const opening = asked?.kind !== which;
    setOpened(opening ? which : null);
    if (sheet.isOpen) sheet.toggle();
    if (opening && which === "hint") hint.ask();
  }
  function togglePlan(): void {
    // A plan is for the game as it stands, so that is what must be on show.
    if (behind && !sheet.isOpen) skip();
    sheet.toggle();
  }
  const moves = { game, cast, legal, hinted: hint.move, position, choose };
  const placeIsFree = !legal.some(({ type }) => type !== "play") && !cast.at(cast.own)?.away;
  const showsPlan = (planned !== null || planning.busy) && placeIsFree && !view.ended;
  // It opens on turn too. Else the taps that follow one on Plan, just as the turn comes, would be moves.
  const canPlan = view.status === "playing" || sheet.isOpen;

  return (
    <div class="play">
      <Scoreboard game={game} cast={cast} />
      <Felt
        {...{ game, cast }}
        event={events[shown - 1]}
        turn={behind ? moverOf(events[shown]) : (view.turn?.seat ?? null)}
        notice={
          <>
            <div hidden={sheet.isOpen}>
              <Notices notices={notices} />
            </div>
            {sheet.isOpen && (
              <PlanSheet {...{ view, cast, sheet, planned, keepFocus }} busy={planning.busy} />
            )}
          </>
        }
        seated={view.you !== null}
      >
        <section
          class="own"
          aria-label={view.you ? words.controls.ownCards : words.controls.watching}
          tabIndex={-1}
          ref={region}
        >
          <Prompt {...{ view, cast, behind }} />
          {view.you && <OwnHand {...moves} {...{ dealt, sheet }} />}
          {view.you && (
            <div class="choices">
              <Bets {...moves} />
              {showsPlan && (
                <p class="planned" role="status">
                  {planning.busy
                    ? words.planSheet.sending
                    : planned && words.planSheet.planned(planned)}
                </p>
              )}
              {cast.at(cast.own)?.away && view.status === "playing" && (
                <button type="button" class="bet alone" onClick={() => choose({ type: "resume" })}>
                  {words.controls.resume}
                </button>
              )}
              {props.review && (
                <button type="button" class="review" onClick={props.review}>
                  {words.gameReview.open}
                </button>
              )}
              {view.ended && !behind && <NextGame {...{ view, offer, task }} />}
            </div>
          )}
          <div class="tools">
            {hasHints(view) && (
              <Tool
                usable={legal.length > 0}
                open={asked?.kind === "hint"}
                use={() => toggle("hint")}
              >
                {words.controls.hint}
              </Tool>
            )}
            {view.you && (
              <Tool
                usable={powers !== null}
                open={asked?.kind === "powers"}
                use={() => toggle("powers")}
              >
                {words.controls.powers}
              </Tool>
            )}
            {hasPlans(view) && (
              <Tool usable={canPlan} open={sheet.isOpen} use={togglePlan}>
                {words.controls.plan}
              </Tool>
            )}
            <Tool usable={true} use={goToTalk}>
              {words.controls.talk}
              {unread.length > 0 && (
                <span class="count">
                  {" "}
                  {unread.length} <span class="visually-hidden">{words.controls.unread}</span>
                </span>
              )}
            </Tool>
            <Tool usable={behind} use={skip}>
              {words.controls.skip}
            </Tool>
          </div>
        </section>
      </Felt>
    </div>
  );
}

interface ToolProps {
  readonly usable: boolean;
  readonly open?: boolean;
  readonly children: ComponentChildren;
  use(): void;
}

/** It stays when it has nothing to do, and so keeps its place and the keyboard's focus. */
function Tool({ usable, open, use, children }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      aria-disabled={!usable}
      aria-expanded={open}
      onClick={() => usable && use()}
    >
      {children}
    </button>
  );
}

function moverOf(event: GameEvent | undefined): number | null {
  return event?.type === "BetMade" || event?.type === "CardPlayed" ? event.data.seat : null;
}
