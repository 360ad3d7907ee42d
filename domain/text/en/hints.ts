import type { Card, Title } from "../../cards/cards.ts";
import type { Message, Naming, Sentences } from "../message.ts";
import { listed } from "./cards.ts";

type Titled = { card: Card; title: Title | null };
/** The card that is winning the trick, and whether a partner played it. */
type Top = { top: Card; partners: boolean };
/** The card that the hint says to play. */
type Own = { own: Card };

function titled({ card, title }: Titled, n: Naming): string {
  return `the ${n.card(card)}${title === null ? "" : ` (the ${title})`}`;
}

function whose({ top, partners }: Top, n: Naming): string {
  return `${partners ? "your partner's" : "their"} ${n.card(top)}`;
}

export type HintMessage = Message<typeof hints>;

export const hints = {
  lead: (p: Titled, n): string => `Lead ${titled(p, n)}.`,
  play: (p: Titled, n): string => `Play ${titled(p, n)}.`,
  "only-card": "It is the only card that you can play.",
  "hand-decided": "The hand is already decided, so any card will do.",
  "hand-lost": "Even if you took this trick, the hand looks lost.",
  "any-card-loses": "The hand is lost, whatever you play.",
  beats: (p: Top, n): string => `It beats ${whose(p, n)}.`,
  "only-beater": (p: Top, n): string => `It is your only card that beats ${whose(p, n)}.`,
  "cheapest-beater": (p: Top, n): string => `It is your cheapest card that beats ${whose(p, n)}.`,
  "leave-to-partner": (p: Top, n): string => `Leave the trick to ${whose(p, n)}, which is winning.`,
  "cannot-beat": (p: Top, n): string => `Nothing you hold beats ${whose(p, n)}.`,
  "save-beater": (p: Top & Titled, n): string =>
    `You could beat ${whose(p, n)} with ${titled(p, n)}, but your card should be worth more in a later trick.`,
  "partner-to-play": "A partner is still to play.",
  "shown-beater": (p: Titled & Own, n): string =>
    `An opponent shows ${titled(p, n)}, which beats your ${n.card(p.own)} but is then spent.`,
  "unseen-beaters": (p: Own & { unseen: number; beaters: number }, n): string =>
    `Of the ${p.unseen} cards that you have not seen, ${p.beaters} can beat your ${n.card(p.own)}.`,
  "sure-trick": (p: Own & { last: boolean; winsHand: boolean }, n): string =>
    `${p.last ? `Your ${n.card(p.own)} takes the trick` : `No opponent can beat your ${n.card(p.own)}`}${p.winsHand ? ", and that wins the hand" : ""}.`,
  "devil-must-lead": "The Devil has power only when it is led.",
  keeps: (p: { titles: Title[] }): string => `You keep ${listed(p.titles)} for later.`,

  "raise-free": (p: { stake: number; to: number }): string =>
    `Raise to ${p.to}: losing this hand for ${p.stake} loses the game anyway, so more costs nothing.`,
  "raise-behind": (p: { to: number }): string =>
    `Raise to ${p.to}, as a bluff: you are behind, but they cannot be sure of it and may surrender.`,
  "raise-even": (p: { to: number }): string =>
    `Raise to ${p.to}, half as a bluff: the hand is about even, and they may surrender.`,
  "raise-ahead": (p: { to: number }): string =>
    `Raise to ${p.to}: you are ahead, so make them pay more or surrender.`,
  "pass-enough": (p: { stake: number }): string =>
    `Pass: the stake of ${p.stake} is already enough to win the game.`,
  "pass-behind": (p: { stake: number }): string =>
    `Pass: you are behind, so keep the stake at ${p.stake}.`,
  "pass-even": (p: { stake: number }): string =>
    `Pass: the hand is about even, so keep the stake at ${p.stake}.`,
  "pass-ahead": "Pass: you are ahead, but a raise now would not help you to win the game.",
  "accept-forced": "Accept: to surrender would lose the game.",
  "accept-good": (p: { stake: number }): string =>
    `Accept: your chances are too good to give away ${p.stake} points.`,
  "accept-behind": (p: { stake: number; more: number }): string =>
    `Accept: you are behind, but surrender costs ${p.stake} for certain, and this risks only ${p.more} more for now.`,
  surrender: (p: { stake: number; offer: number }): string =>
    `Surrender: giving up ${p.stake} points is better for your game than playing for ${p.offer} or more.`,
  "titles-in-sight": (p: { own: Title[]; partners: Title[]; theirs: Title[] }): string =>
    (p.own.length > 0 ? `You hold ${listed(p.own)}.` : "You hold no trump with a title.") +
    (p.partners.length > 0 ? ` Your team also shows ${listed(p.partners)}.` : "") +
    (p.theirs.length > 0 ? ` They show ${listed(p.theirs)}.` : ""),
  odds: (p: { percent: number }): string =>
    `Played out against the strong bot, your chance of winning the hand is about ${p.percent}%.`,
} satisfies Sentences;
