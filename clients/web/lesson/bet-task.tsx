import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Bet } from "../../../domain/game/events.ts";
import { judgeBet, raisedHand } from "../../../domain/lesson/judge-bet.ts";
import { type AnswerRaise, TRUMP } from "../../../domain/lesson/steps.ts";
import { bettor } from "../../../domain/rules/betting.ts";
import { lesson } from "../../../domain/text/en/web/lesson.ts";
import type { Suits } from "../cards/card-face.tsx";
import { betWords } from "../game/own-hand.tsx";
import { PlayingCard } from "../parts/playing-card.tsx";
import { words } from "../words.ts";
import { Feedback, type Judged } from "./feedback.tsx";

interface Props {
  readonly step: AnswerRaise;
  readonly suits: Suits;
  onSolved(): void;
}

export function BetTask({ step, suits, onSolved }: Props): JSX.Element {
  const [judged, setJudged] = useState<Judged | null>(null);
  const hand = raisedHand(step);
  function make(bet: Bet): void {
    const { isBest, least, most } = judgeBet(step, bet);
    const headline = isBest ? lesson.bestBet : lesson.worseBet;
    setJudged({
      answer: bet,
      isRight: isBest,
      headline,
      why: `${lesson.sure} ${gain(least, most)}`,
    });
    if (isBest) onSolved();
  }
  return (
    <>
      <p class="pot">
        <span>{words.felt.offered}</span> <b>{hand.offer?.stake}</b>
      </p>
      <Feedback task={lesson.bet} judged={judged} />
      <section class="cards" aria-label={words.controls.ownCards}>
        {step.hand.map((card) => (
          <PlayingCard key={card} card={card} suits={suits} trump={TRUMP} />
        ))}
      </section>
      <div class="choices">
        {bettor(hand).bets.map((bet) => (
          <button
            key={bet}
            type="button"
            class={bet}
            aria-pressed={bet === judged?.answer}
            onClick={() => make(bet)}
          >
            {betWords(bet, hand)}
          </button>
        ))}
      </div>
    </>
  );
}

function gain(least: number, most: number): string {
  if (most < 0) return lesson.givesAway(-most);
  return least === most ? lesson.scores(most) : lesson.scoresEither(least, most);
}
