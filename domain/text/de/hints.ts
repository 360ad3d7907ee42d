import type { Card, Title } from "../../cards/cards.ts";
import type * as en from "../en/hints.ts";
import type { Naming } from "../message.ts";
import { type Case, listed, the, theTitle } from "./cards.ts";
import { capital, plural } from "./grammar.ts";

function titled(
  { card, title }: { card: Card; title: Title | null },
  n: Naming,
  form: Case = "accusative",
): string {
  return `${the(card, form, n)}${title === null ? "" : ` (${theTitle(title, form)})`}`;
}

function whose(p: { top: Card; partners: boolean }, n: Naming, form: Case = "accusative"): string {
  return `${the(p.top, form, n)} ${p.partners ? "deines Partners" : "der Gegenseite"}`;
}

export const hints: typeof en.hints = {
  lead: (p, n): string => `Spiel ${titled(p, n)} an.`,
  play: (p, n): string => `Spiel ${titled(p, n)}.`,
  "only-card": "Eine andere Karte kannst du nicht spielen.",
  "hand-decided": "Die Runde ist schon entschieden, jede Karte ist also recht.",
  "hand-lost": "Selbst mit diesem Stich sieht die Runde verloren aus.",
  "any-card-loses": "Die Runde ist verloren, was du auch spielst.",
  beats: (p, n): string => `Damit stichst du ${whose(p, n)}.`,
  "only-beater": (p, n): string => `Das ist deine einzige Karte, die ${whose(p, n)} sticht.`,
  "cheapest-beater": (p, n): string => `Das ist deine billigste Karte, die ${whose(p, n)} sticht.`,
  "leave-to-partner": (p, n): string =>
    `Überlass den Stich ${whose(p, n, "dative")}: Diese Karte führt.`,
  "cannot-beat": (p, n): string => `Keine deiner Karten sticht ${whose(p, n)}.`,
  "save-beater": (p, n): string =>
    `${capital(titled(p, n, "nominative"))} könnte ${whose(p, n)} stechen, bringt aber in einem späteren Stich wohl mehr.`,
  "partner-to-play": "Ein Partner kommt noch dran.",
  "shown-beater": (p, n): string =>
    `Ein Gegner zeigt ${titled(p, n)}. Diese Karte sticht ${the(p.own, "accusative", n)}, ist aber danach verbraucht.`,
  "unseen-beaters": (p, n): string =>
    `Von den ${p.unseen} Karten, die du nicht gesehen hast, ${plural(p.beaters, "ist eine", `sind ${p.beaters}`)} höher als ${the(p.own, "nominative", n)}.`,
  "sure-trick": (p, n): string =>
    `${p.last ? `Mit ${the(p.own, "dative", n)} gehört der Stich dir` : `Kein Gegner kommt über ${the(p.own, "accusative", n)}`}${p.winsHand ? ", und das gewinnt die Runde" : ""}.`,
  "devil-must-lead": "Der Teufel hat nur Macht, wenn er angespielt wird.",
  keeps: (p): string => `Du behältst ${listed(p.titles, "accusative")} für später.`,

  "raise-free": (p): string =>
    `Erhöhe auf ${p.to}: Verlierst du diese Runde für ${p.stake}, ist die Partie ohnehin verloren. Mehr kostet also nichts.`,
  "raise-behind": (p): string =>
    `Erhöhe auf ${p.to}, als Bluff: Du liegst hinten, aber die Gegenseite weiß das nicht sicher und steigt vielleicht aus.`,
  "raise-even": (p): string =>
    `Erhöhe auf ${p.to}, halb als Bluff: Die Runde ist etwa ausgeglichen, und die Gegenseite steigt vielleicht aus.`,
  "raise-ahead": (p): string =>
    `Erhöhe auf ${p.to}: Du liegst vorn, also soll die Gegenseite mehr zahlen oder aussteigen.`,
  "pass-enough": (p): string => `Passe: Der Einsatz von ${p.stake} reicht schon zum Sieg.`,
  "pass-behind": (p): string => `Passe: Du liegst hinten, lass den Einsatz also bei ${p.stake}.`,
  "pass-even": (p): string =>
    `Passe: Die Runde ist etwa ausgeglichen, lass den Einsatz also bei ${p.stake}.`,
  "pass-ahead": "Passe: Du liegst vorn, aber jetzt zu erhöhen bringt dich dem Sieg nicht näher.",
  "accept-forced": "Halte: Wenn du aussteigst, ist die Partie verloren.",
  "accept-good": (p): string =>
    `Halte: Deine Chancen sind zu gut, um ${p.stake} Punkte zu verschenken.`,
  "accept-behind": (p): string =>
    `Halte: Du liegst hinten, aber Aussteigen kostet sicher ${p.stake}, und so riskierst du vorerst nur ${p.more} mehr.`,
  surrender: (p): string =>
    `Steig aus: ${p.stake} Punkte abzugeben ist für die Partie besser, als um ${p.offer} oder mehr zu spielen.`,
  "titles-in-sight": (p): string =>
    (p.own.length > 0
      ? `Du hast ${listed(p.own, "accusative")}.`
      : "Du hast keinen Trumpf mit Titel.") +
    (p.partners.length > 0
      ? ` Dein Team zeigt außerdem ${listed(p.partners, "accusative")}.`
      : "") +
    (p.theirs.length > 0 ? ` Die Gegenseite zeigt ${listed(p.theirs, "accusative")}.` : ""),
  odds: (p): string =>
    `Gegen den Profibot zu Ende gespielt, liegt deine Gewinnchance in dieser Runde bei etwa ${p.percent}\u00a0%.`,
};
