import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Card } from "../../../domain/cards/cards.ts";
import { type CardVerdict, judgeCard } from "../../../domain/lesson/judge-card.ts";
import { type Follow, type Lead, TRUMP } from "../../../domain/lesson/steps.ts";
import { lesson } from "../../../domain/text/en/web/lesson.ts";
import { type Naming, say } from "../../../domain/text/message.ts";
import type { Suits } from "../cards/card-face.tsx";
import { PlayingCard } from "../parts/playing-card.tsx";
import { words } from "../words.ts";
import { Feedback, type Judged } from "./feedback.tsx";

interface Props {
  readonly step: Follow | Lead;
  readonly suits: Suits;
  onSolved(): void;
}

interface Tried {
  readonly card: Card;
  readonly verdict: CardVerdict;
}

export function TrickTask({ step, suits, onSolved }: Props): JSX.Element {
  const [tried, setTried] = useState<Tried | null>(null);
  function play(card: Card): void {
    const verdict = judgeCard(step, card);
    setTried({ card, verdict });
    if (verdict.outcome === "won") onSolved();
  }
  return (
    <>
      <Trick {...{ step, suits }} verdict={tried?.verdict} />
      <Feedback
        task={lesson[step.task]}
        judged={tried && inWords(step, tried, words.naming(suits))}
      />
      <section class="cards" aria-label={words.controls.ownCards}>
        {step.hand.map((card) => (
          <button
            key={card}
            type="button"
            class="held"
            aria-disabled={false}
            aria-pressed={card === tried?.card}
            onClick={() => play(card)}
          >
            <PlayingCard card={card} suits={suits} trump={TRUMP} />
          </button>
        ))}
      </section>
    </>
  );
}

function Trick({
  step,
  suits,
  verdict,
}: Omit<Props, "onSolved"> & { verdict: CardVerdict | undefined }): JSX.Element {
  const done = verdict?.outcome === "barred" ? undefined : verdict;
  const cards = done?.trick ?? (step.task === "follow" ? [step.lead] : []);
  const sides = step.task === "follow" ? ["theirs", "ours"] : ["ours", "theirs"];
  return (
    <ol class="trick" aria-label={words.felt.trickSoFar}>
      {sides.map((side, index) => {
        const card = cards[index];
        const won = done !== undefined && card === done.winner;
        return (
          <li key={card ?? side} class={won ? "won" : ""} aria-hidden={card === undefined}>
            <span class="mark">{won ? words.felt.won : index === 0 && words.felt.led}</span>
            {card ? <PlayingCard card={card} suits={suits} trump={TRUMP} /> : <div class="gap" />}
            <span class={`by ${side}`}>
              {side === "ours" ? words.standIns.you : words.tableCast.opponent}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

function inWords({ task }: Follow | Lead, { card, verdict }: Tried, naming: Naming): Judged {
  const judged = { answer: card, isRight: verdict.outcome === "won" };
  if (verdict.outcome === "barred")
    return { ...judged, headline: lesson.barred, why: lesson.devilWaits };
  const loss = task === "lead" ? lesson.beatable : lesson.lost;
  const why = verdict.offSuit
    ? lesson.offSuit(card, naming)
    : say(words.cards, verdict.why, naming);
  return { ...judged, headline: judged.isRight ? lesson.won : loss, why };
}
