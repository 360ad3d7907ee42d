import type { Mark, Marked } from "./marks.ts";

export const rulesPage = {
  title: "Karnöffel in two minutes",
  lesson: "Or learn by playing",
  aimTitle: "Take three tricks",
  aim: <T>(bold: Mark<T>): Marked<T> => [
    "Two teams sit alternately, and everyone gets five cards. Each plays one to a trick, and its winner leads the next. The team that takes ",
    bold("three tricks"),
    " wins the hand and scores its stake.",
  ],
  anyCard: <T>(bold: Mark<T>): Marked<T> => [
    bold("Play any card you like"),
    ": you never have to follow suit. The highest card of the suit led wins, from the King down, unless a trump with a title beats it. There are no aces.",
  ],
  trumpsTitle: "Only some trumps have power",
  trumps: <T>(bold: Mark<T>): Marked<T> => [
    "Everyone's first card is dealt face up, and the lowest of them names the trump suit. With Hearts as trump and ",
    bold("another suit led"),
    ", this is the order, from high to low. Any other card cannot win.",
  ],
  devil: <T>(bold: Mark<T>): Marked<T> => [
    "The ",
    bold("Devil"),
    " is all or nothing. Led, it beats everything but the Karnöffel; played later, it loses. It may not be led to the first trick.",
  ],
  ledTitle: "When trump is led",
  courts: (queen: string): string =>
    `The trump King and ${queen} have no title, and rank below the 5.`,
  higher: "Tables without betting usually rank them higher",
  quizTitle: "Who wins these?",
  quiz: "Hearts are trump, and the card on the left was led.",
  answer: "Show the answer",
  betsTitle: "Raise, or give in",
  bets: <T>(bold: Mark<T>): Marked<T> => [
    "A hand starts at 4 points. The deal pauses three times, and each time the player left of the dealer may ",
    bold("pass"),
    " or ",
    bold("raise"),
    " by 3. The next player answers for the other team: ",
    bold("accept"),
    ", raise by 3 more, or ",
    bold("surrender"),
    " the hand for the stake as it stood. Bluffing is half the game.",
  ],
  partners:
    "Partners may advise each other, but only aloud. The first team to reach the target wins.",
  practise: "Try it against bots",
};
