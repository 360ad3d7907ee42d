import type { Mark, Marked } from "../../../en/web/site/marks.ts";
import type * as en from "../../../en/web/site/rules.ts";

export const rulesPage: typeof en.rulesPage = {
  title: "Karnöffel in zwei Minuten",
  lesson: "Oder lerne es beim Spielen",
  aimTitle: "Mach drei Stiche",
  aim: <T>(bold: Mark<T>): Marked<T> => [
    "Zwei Teams sitzen abwechselnd um den Tisch, und jeder bekommt fünf Karten. Zu jedem Stich spielt jeder eine Karte, und wer ihn gewinnt, spielt zum nächsten aus. Das Team, das ",
    bold("drei Stiche"),
    " macht, gewinnt die Runde und bekommt den Einsatz als Punkte.",
  ],
  anyCard: <T>(bold: Mark<T>): Marked<T> => [
    bold("Spiel, welche Karte du willst"),
    ": Du musst nie Farbe bedienen. Es gewinnt die höchste Karte der angespielten Farbe, vom König abwärts, wenn kein Trumpf mit Titel sie sticht. Asse gibt es nicht.",
  ],
  trumpsTitle: "Nicht jeder Trumpf sticht",
  trumps: <T>(bold: Mark<T>): Marked<T> => [
    "Die erste Karte bekommt jeder offen, und die niedrigste davon bestimmt die Trumpffarbe. Ist Herz Trumpf und ",
    bold("eine andere Farbe angespielt"),
    ", gilt diese Rangfolge, von oben nach unten. Keine andere Karte kann gewinnen.",
  ],
  devil: <T>(bold: Mark<T>): Marked<T> => [
    "Beim ",
    bold("Teufel"),
    " heißt es alles oder nichts. Angespielt sticht er alles außer dem Karnöffel, später zugegeben verliert er. Zum ersten Stich darf er nicht angespielt werden.",
  ],
  ledTitle: "Wenn Trumpf angespielt ist",
  courts: (queen): string =>
    `Trumpf-König und Trumpf-${queen} haben keinen Titel und stehen unter der 5.`,
  higher: "An Tischen ohne Bieten stehen sie meist höher",
  quizTitle: "Wer macht den Stich?",
  quiz: "Herz ist Trumpf, und die linke Karte wurde angespielt.",
  answer: "Lösung anzeigen",
  betsTitle: "Erhöhen oder aussteigen",
  bets: <T>(bold: Mark<T>): Marked<T> => [
    "Eine Runde zählt zunächst 4 Punkte. Das Geben wird dreimal unterbrochen, und jedes Mal darf die Vorhand, links vom Geber, ",
    bold("passen"),
    " oder um 3 ",
    bold("erhöhen"),
    ". Der nächste Spieler antwortet für das andere Team: Er kann ",
    bold("halten"),
    ", um weitere 3 erhöhen oder ",
    bold("aussteigen"),
    " und die Runde zum bisherigen Einsatz verloren geben. Bluffen ist das halbe Spiel.",
  ],
  partners:
    "Partner dürfen sich beraten, aber nur so, dass alle es hören. Das Team, das zuerst die vereinbarte Punktzahl erreicht, gewinnt.",
  practise: "Gegen Bots ausprobieren",
};
