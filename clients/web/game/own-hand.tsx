import type { JSX } from "preact";
import type { Card } from "../../../domain/cards/cards.ts";
import { powerOf, titleOf } from "../../../domain/cards/titles.ts";
import type { Hand } from "../../../domain/game/game.ts";
import { range } from "../../../domain/lists.ts";
import { afterBet } from "../../../domain/rules/betting.ts";
import { say } from "../../../domain/text/message.ts";
import type { Move } from "../../sdk/api.ts";
import { PlayingCard } from "../parts/playing-card.tsx";
import { words } from "../words.ts";
import type { Cast } from "./cast.ts";
import type { Position } from "./positions.ts";
import type { PlanSheetState } from "./use-plan-sheet.ts";

const HAND_SIZE = 5;

interface Props {
  readonly game: Position;
  readonly cast: Cast;
  readonly legal: readonly Move[];
  readonly hinted: Move | null;
  /** The position's key, so that a press begun in one position chooses nothing in the next. */
  readonly position: number;
  choose(move: Move): void;
}

interface HandProps extends Props {
  readonly dealt: readonly Card[];
  /** While it is open, a tap picks a card for the plan. */
  readonly sheet: PlanSheetState;
}

/** Each card keeps the place that it was dealt to. One that is played leaves a gap. */
export function OwnHand(props: HandProps): JSX.Element {
  const { game, cast, dealt, legal, hinted, position, sheet, choose } = props;
  const holding = game.hand?.holdings[cast.own ?? -1];
  const trump = game.hand?.trump;
  const power = (card: Card): string | undefined =>
    trump
      ? say(words.cards, powerOf(titleOf(card, trump), game.settings.trumpCourts), cast.naming)
      : undefined;
  return (
    <div class={sheet.isOpen ? "hand planning" : "hand"}>
      {range(HAND_SIZE).map((place) => {
        const card = dealt[place];
        if (!card || !holding?.cards.includes(card)) return <span key={place} class="gap" />;
        const move = legal.find((one) => one.card === card);
        const barred = sheet.isOpen
          ? card === sheet.barred
          : move === undefined && legal.some(({ type }) => type === "play");
        const pickable = sheet.isOpen && sheet.pickable.includes(card);
        return (
          <button
            key={card}
            type="button"
            class={`held ${barred ? "barred" : ""} ${hinted?.card === card ? "hinted" : ""}`}
            aria-disabled={move === undefined && !pickable}
            aria-pressed={pickable ? sheet.picked === card : undefined}
            data-choice={sheet.isOpen ? sheet.choice : position}
            title={power(card)}
            onClick={() => (pickable ? sheet.pick(card) : move && choose(move))}
          >
            <PlayingCard card={card} suits={cast.suits} trump={trump} />
            <small>
              {barred
                ? words.controls.barred
                : holding.faceUp.includes(card)
                  ? words.controls.faceUp
                  : ""}
            </small>
          </button>
        );
      })}
    </div>
  );
}

/** Each kind of bet has a place of its own, whichever others are on offer. */
export function Bets({ game: { hand }, legal, hinted, position, choose }: Props): JSX.Element {
  return (
    <>
      {hand &&
        legal
          .filter(({ type }) => type !== "play")
          .map((move) => (
            <button
              key={move.type}
              type="button"
              class={`bet ${move.type} ${hinted?.type === move.type ? "hinted" : ""}`}
              data-choice={position}
              onClick={() => choose(move)}
            >
              {betWords(move.type, hand)}
            </button>
          ))}
    </>
  );
}

export function betWords(type: Move["type"], hand: Hand): string | null {
  if (type === "play") return null;
  const { stake, offer } = afterBet(hand, type);
  return {
    pass: words.controls.pass,
    raise: words.controls.raise(offer),
    accept: words.controls.accept(stake),
    surrender: words.controls.surrender(stake),
  }[type];
}
