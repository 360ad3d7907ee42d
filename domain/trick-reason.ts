import { type Card, type Suit, suitOf } from "./cards.ts";
import { nth } from "./lists.ts";
import { nameOf, SUIT_NAMES } from "./notation.ts";
import { cardInfo, devil } from "./titles.ts";

/** Why `cards[winner]` took the trick, for someone who is learning the game. */
export function trickReason(cards: readonly Card[], winner: number, trump: Suit): string {
  const card = nth(cards, winner);
  const { title, power } = cardInfo(card, trump);
  const sentences =
    title === null
      ? plainWin(cards, card, trump)
      : [
          `The ${nameOf(card)} is the ${title}, which ${card === devil(trump) ? LED_DEVIL : power.replace("Beats", "beats")}`,
        ];
  if (cards.indexOf(devil(trump)) > 0) sentences.push("The Devil was not led, so it cannot win");
  return `${sentences.join(". ")}.`;
}

const LED_DEVIL = "beats all but the Karnöffel when it is led";

function plainWin(cards: readonly Card[], card: Card, trump: Suit): string[] {
  const suit = SUIT_NAMES[suitOf(card)].french;
  const outranked = cards
    .filter((other) => other !== devil(trump))
    .flatMap((other) => cardInfo(other, trump).title ?? []);
  return [
    `The ${nameOf(card)} is the highest card of ${suit}, the suit led`,
    ...(outranked.length > 0 ? [`It outranks the ${outranked.join(" and the ")}`] : []),
  ];
}
