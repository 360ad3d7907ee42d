import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { upcastLog } from "../../../domain/game/upcast.ts";
import { nth } from "../../../domain/lists.ts";
import type { GameEvent } from "../../sdk/api.ts";
import { Cast } from "../game/cast.ts";
import { Felt } from "../game/felt.tsx";
import { narrate } from "../game/narrate.ts";
import { allCards, positions } from "../game/positions.ts";
import { Scoreboard } from "../game/scoreboard.tsx";
import { Alert, useTitle } from "../parts/parts.tsx";
import { ChanceChart } from "../review/chance-chart.tsx";
import { HandReviewPanel, Verdict } from "../review/hand-review.tsx";
import { useReview } from "../review/use-review.ts";
import { review } from "../review/words.ts";
import { preferences } from "../state/session.ts";
import { useStored } from "../state/stored.ts";
import { useLoaded } from "../state/tasks.ts";
import { words } from "../words.ts";
import { Proof } from "./proof.tsx";
import { type HandRecord, recordOf } from "./record.ts";
import { type Place, replayHref, stepsOf } from "./steps.ts";
import { usePlace } from "./use-place.ts";

export function ReplayPage({ id, hand }: { id: string; hand: number }): JSX.Element {
  const { data, error } = useLoaded(() => recordOf(id, hand));
  useTitle(words.handReplay.hand(hand));
  const log = useMemo(() => data && upcastLog(data.events), [data]);
  if (data && log?.newer === null) return <Replay record={data} events={log.events} />;
  const trouble = log?.newer ? words.tableNews.newer : error;
  return (
    <div class="page">
      <h1>{words.handReplay.hand(hand)}</h1>
      {trouble === null ? <p>{words.handReplay.fetching}</p> : <Alert>{trouble}</Alert>}
      <a href={`#/games/${id}`}>{words.handReplay.toTable}</a>
    </div>
  );
}

/** `events` are upcast. The proof needs the record's own, which are as they were hashed. */
function Replay({ record, events }: { record: HandRecord; events: GameEvent[] }): JSX.Element {
  const { view, audit } = record;
  const cast = new Cast(view, useStored(preferences).suits);
  const games = useMemo(
    () => positions(events, allCards(audit.hand, audit.dealt)),
    [events, audit],
  );
  const steps = useMemo(() => stepsOf(events, games, audit.hand), [games]);
  const hrefOf = (place: Place): string => replayHref(view.id, audit.hand, place);
  const [place, move] = usePlace(
    { seats: view.settings.players, steps: steps.length, usualSeat: cast.own ?? 0 },
    hrefOf,
  );
  const { seat, step } = place;
  const event = nth(steps, step);
  const game = nth(games, event.seq - 1);
  const to = (next: number): void => move({ step: next });
  const said = narrate(event, game, cast) ?? words.narration.dealt;

  const state = useReview({ log: record.events, seat, hand: audit.hand });
  const reviewed = state.status === "done" ? state.review.hands : [];
  const hand = reviewed.find((one) => one.hand === audit.hand);
  const decision = hand?.decisions.find(({ seq }) => seq === event.seq);
  const turn = !decision && hand?.turningPoint?.seq === event.seq ? hand.turningPoint : null;
  const stepper = useRef<HTMLElement>(null);
  // On a phone the list of decisions is below the felt.
  function show(next: number): void {
    to(next);
    stepper.current?.scrollIntoView({ block: "nearest" });
  }

  return (
    <div class="table replay">
      <h1 class="visually-hidden">{words.handReplay.heading(audit.hand)}</h1>
      <div class="play">
        <section class="panel stepper" aria-label={words.handReplay.steps} ref={stepper}>
          <div class="row">
            <button
              type="button"
              data-repeats
              aria-disabled={step === 0}
              onClick={() => to(step - 1)}
            >
              {words.handReplay.back}
            </button>
            <input
              class="wide"
              type="range"
              aria-label={words.handReplay.step}
              max={steps.length - 1}
              value={step}
              onInput={({ currentTarget }) => to(Number(currentTarget.value))}
            />
            <button
              type="button"
              class="primary"
              data-repeats
              aria-disabled={step === steps.length - 1}
              onClick={() => to(step + 1)}
            >
              {words.handReplay.next}
            </button>
          </div>
          <ChanceChart {...{ hand, steps, step, to }} name={cast.name(seat)} />
          <p class="step" role="status">
            <b>{words.handReplay.at(audit.hand, step + 1, steps.length)}</b> {said}{" "}
            {decision && <Verdict decision={decision} naming={cast.naming} />}
            {turn && <span class="verdict">{review.turningPoint(turn, cast.naming)}</span>}
          </p>
        </section>
        <Scoreboard game={game} cast={cast} />
        <Felt game={game} event={event} cast={cast} turn={null} />
      </div>
      <div class="beside">
        <p>
          <a class="button" href={`#/games/${view.id}`}>
            {words.handReplay.toTable}
          </a>
        </p>
        <HandReviewPanel
          {...{ state, hand, cast, steps, place, hrefOf, show }}
          chooseSeat={(chosen) => move({ seat: chosen })}
        />
        <Proof {...record} />
      </div>
    </div>
  );
}
