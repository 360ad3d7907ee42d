import type * as en from "../../en/web/lesson.ts";
import { the } from "../cards.ts";
import { capital } from "../grammar.ts";

export const lessonTitles: typeof en.lessonTitles = {
  suit: "Mach einen Stich",
  trump: "Trümpfe ohne Macht",
  karnoffel: "Der Karnöffel",
  pope: "Der Papst",
  devil: "Der Teufel",
  firstTrick: "Der Teufel muss warten",
  oberstecher: "Der Oberstecher",
  unterstecher: "Der Unterstecher",
  farbenstecher: "Der Farbenstecher",
  bet: "Bieten",
};

export const lessonRules: typeof en.lessonRules = {
  suit: (n): string =>
    `Einer spielt eine Karte an, der andere legt eine beliebige dazu. Die höchste der angespielten Farbe gewinnt: König, ${n.rank("Q")}, ${n.rank("J")}, dann 10 bis 2.`,
  trump: (n, trump): string =>
    `Hier ist ${n.suit(trump)} Trumpf. Aber nur Trümpfe mit Titel stechen, und König und ${n.rank("Q")} haben keinen.`,
  karnoffel: (n): string =>
    `Der Trumpf-${n.rank("J")} ist der Karnöffel und sticht alles. Du darfst ihn auch spielen, wenn du bedienen könntest.`,
  pope: (): string =>
    "Die Trumpf-2 ist der Kaiser und sticht jeden König. Die Trumpf-6, der Papst, sticht sogar den Kaiser.",
  devil: (): string =>
    "Die Trumpf-7 ist der Teufel. Er sticht nur angespielt, dann aber alles außer dem Karnöffel. Und der ist schon gespielt.",
  firstTrick: (): string =>
    "Eine neue Runde, und du spielst an. Den ersten Stich darf der Teufel nicht eröffnen.",
  oberstecher: (): string =>
    "Drei Trümpfe stechen nur begrenzt. Die 3 sticht die angespielte Farbe außer dem König.",
  unterstecher: (n): string =>
    `Die Trumpf-4 sticht die angespielte Farbe außer König und ${n.rank("Q")}.`,
  farbenstecher: (n): string =>
    `Die Trumpf-5 sticht die angespielte Farbe außer König, ${n.rank("Q")} und ${n.rank("J")}.`,
  bet: (): string =>
    "Drei Stiche gewinnen die Runde und den Einsatz von 4 Punkten. Dein Gegner hat um 3 erhöht. Kannst du mit diesen Karten verlieren?",
};

export const lesson: typeof en.lesson = {
  progress: (step, steps): string => `Schritt ${step} von ${steps}`,
  follow: "Tipp eine Karte an, die den Stich macht.",
  lead: "Tipp eine Karte an, die niemand stechen kann.",
  bet: "Tipp das Gebot an, das am meisten herausholt.",
  won: "Dein Stich!",
  lost: "Die reicht nicht.",
  beatable: "Das lässt sich stechen.",
  barred: "Noch nicht.",
  devilWaits: "Der Teufel darf erst ab dem zweiten Stich angespielt werden.",
  offSuit: (card, n): string =>
    `${capital(the(card, "nominative", n))} hat weder die angespielte Farbe noch besondere Macht.`,
  tryAgain: "Versuch es noch mal.",
  bestBet: "Richtig!",
  worseBet: "Das geht besser.",
  sure: "Deine drei Karten mit Titel sind drei sichere Stiche.",
  givesAway: (points): string => `So schenkst du dem Gegner ${points} Punkte.`,
  scores: (points): string => `So gewinnst du nur ${points} Punkte.`,
  scoresEither: (least, most): string =>
    `Hält dein Gegner, gewinnst du ${most} Punkte, sonst ${least}.`,
  next: "Weiter",
};

export const lessonEnd: typeof en.lessonEnd = {
  title: "Jetzt kannst du spielen",
  more: "In einer Partie liegen deine ersten zwei Karten offen, und die niedrigste aller ersten Karten bestimmt den Trumpf. Beim Geben wird dreimal geboten, und Passen kostet nichts. Wer einen Stich macht, spielt zum nächsten an. Ab vier Spielern gibt es zwei Teams.",
  order: "Die Karten, von oben nach unten",
  play: "Erste Partie spielen",
  rules: "Regeln lesen",
  again: "Von vorn",
};

export const firstGame: typeof en.firstGame = {
  title: "Deine erste Partie",
  terms: (target): string =>
    `Du spielst gegen einen Bot, bis ${target} Punkte und ohne Uhr. Einen Tipp bekommst du, wann immer du willst.`,
  start: "Karten geben",
};
