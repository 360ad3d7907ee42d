// Fetched with the lesson, so `web.ts` leaves it out.
import type { Card, Suit } from "../../../cards/cards.ts";
import type { Naming } from "../../message.ts";

export const lessonTitles = {
  suit: "Take a trick",
  trump: "Trumps without power",
  karnoffel: "The Karnöffel",
  pope: "The Pope",
  devil: "The Devil",
  firstTrick: "The Devil must wait",
  oberstecher: "The Oberstecher",
  unterstecher: "The Unterstecher",
  farbenstecher: "The Farbenstecher",
  bet: "A bet",
};

/** What each step teaches. */
export const lessonRules = {
  suit: (n: Naming): string =>
    `One player leads a card, and the other plays any card. The highest of the suit led wins: King, ${n.rank("Q")}, ${n.rank("J")}, then 10 down to 2.`,
  trump: (n: Naming, trump: Suit): string =>
    `${n.suit(trump)} are trump here. But only trumps with a title have power, and the King and ${n.rank("Q")} have none.`,
  karnoffel: (n: Naming): string =>
    `The trump ${n.rank("J")} is the Karnöffel, and beats everything. You may play it even if you hold the suit led.`,
  pope: (): string =>
    "The trump 2 is the Kaiser, and beats any King. The trump 6, the Pope, beats even the Kaiser.",
  devil: (): string =>
    "The trump 7 is the Devil. It wins only when led, and then beats all but the Karnöffel, which has already been played.",
  firstTrick: (): string =>
    "A new hand, and you lead. The Devil may not be led to the first trick.",
  oberstecher: (): string =>
    "Three trumps have only some power. The 3 beats the suit led, except its King.",
  unterstecher: (n: Naming): string =>
    `The trump 4 beats the suit led, except its King and ${n.rank("Q")}.`,
  farbenstecher: (n: Naming): string =>
    `The trump 5 beats the suit led, except its King, ${n.rank("Q")} and ${n.rank("J")}.`,
  bet: (): string =>
    "Three tricks win a hand, and its stake of 4 points. Your opponent has raised by 3. Can you lose with these cards?",
};

export const lesson = {
  progress: (step: number, steps: number): string => `Step ${step} of ${steps}`,
  follow: "Tap a card that wins the trick.",
  lead: "Tap a card that nothing can beat.",
  bet: "Tap the bet that scores the most.",
  won: "Your trick!",
  lost: "That loses.",
  beatable: "That can be beaten.",
  barred: "Not yet.",
  devilWaits: "The Devil may be led from the second trick on.",
  offSuit: (card: Card, n: Naming): string =>
    `Your ${n.card(card)} is not of the suit led, and has no special power.`,
  tryAgain: "Try again.",
  bestBet: "Right!",
  worseBet: "You can do better.",
  sure: "Your three titled cards are three sure tricks.",
  givesAway: (points: number): string => `This gives your opponent ${points} points.`,
  scores: (points: number): string => `This wins only ${points} points.`,
  scoresEither: (least: number, most: number): string =>
    `You win ${most} points if your opponent accepts, and ${least} if not.`,
  next: "Next",
};

export const lessonEnd = {
  title: "You are ready to play",
  more: "In a game, your first two cards lie face up, and the lowest of everyone's first cards names trump. You bet three times as the cards come, and to pass is free. A trick's winner leads the next. Four or more play in two teams.",
  order: "The cards, from high to low",
  play: "Play a first game",
  rules: "Read the rules",
  again: "Start again",
};

export const firstGame = {
  title: "Your first game",
  terms: (target: number): string =>
    `You play one bot, to ${target} points, with no clock. Ask for a hint whenever you like.`,
  start: "Deal the cards",
};
