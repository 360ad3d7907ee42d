import type { JSX } from "preact";
import type { Card } from "../../../domain/cards/cards.ts";
import { trickWinner } from "../../../domain/rules/trick.ts";
import { whyTrickWon } from "../../../domain/rules/trick-reason.ts";
import { say } from "../../../domain/text/message.ts";
import { OrderChart } from "../game/order-chart.tsx";
import { bold } from "../parts/marks.tsx";
import { Heading, Panel } from "../parts/parts.tsx";
import { PlayingCard } from "../parts/playing-card.tsx";
import { preferences } from "../state/session.ts";
import { useStored } from "../state/stored.ts";
import { words } from "../words.ts";

const TRICKS: readonly (readonly Card[])[] = [
  ["9S", "KD", "TS", "8H"],
  ["QS", "3H", "KS", "7H"],
  ["KH", "3H", "QH", "9S"],
  ["7H", "6H", "KS", "2H"],
];

export function RulesPage(): JSX.Element {
  const { suits } = useStored(preferences);
  const naming = words.naming(suits);
  return (
    <div class="page">
      <Heading>{words.rulesPage.title}</Heading>
      <p>
        <a class="button to-lesson" href="#/lesson">
          {words.rulesPage.lesson}
        </a>
      </p>
      <Panel title={words.rulesPage.aimTitle}>
        <p>{words.rulesPage.aim(bold)}</p>
        <p>{words.rulesPage.anyCard(bold)}</p>
      </Panel>
      <Panel title={words.rulesPage.trumpsTitle}>
        <p>{words.rulesPage.trumps(bold)}</p>
        <OrderChart trump="H" courts="low" suits={suits} />
        <p>{words.rulesPage.devil(bold)}</p>
      </Panel>
      <Panel title={words.rulesPage.ledTitle}>
        <p>{words.rulesPage.courts(naming.rank("Q"))}</p>
        <OrderChart trump="H" courts="low" suits={suits} lead="7H" />
        <details>
          <summary>{words.rulesPage.higher}</summary>
          <OrderChart trump="H" courts="high" suits={suits} lead="7H" />
        </details>
      </Panel>
      <Panel title={words.rulesPage.quizTitle}>
        <p>{words.rulesPage.quiz}</p>
        {TRICKS.map((cards) => (
          <div key={cards.join()} class="quiz">
            <div class="cards">
              {cards.map((card) => (
                <PlayingCard key={card} card={card} suits={suits} trump="H" />
              ))}
            </div>
            <details>
              <summary>{words.rulesPage.answer}</summary>
              {say(
                words.cards,
                whyTrickWon(cards, trickWinner(cards, "H", "low"), "H", "low"),
                naming,
              )}
            </details>
          </div>
        ))}
      </Panel>
      <Panel title={words.rulesPage.betsTitle}>
        <p>{words.rulesPage.bets(bold)}</p>
        <p>{words.rulesPage.partners}</p>
        <a class="button primary" href="#/">
          {words.rulesPage.practise}
        </a>
      </Panel>
    </div>
  );
}
