import type * as en from "../../../en/terminal/commands/review.ts";
import { counted, plural } from "../../grammar.ts";

const choose = (seats: readonly string[]): string =>
  `Gib --seat mit einer Nummer oder einem Namen an: ${seats.join(", ")}`;

const decisions = (count: number): string => counted(count, "Entscheidung", "Entscheidungen");

export const reviewCommand: typeof en.reviewCommand = {
  whichSeat: (seats): string => `Wessen Züge? ${choose(seats)}`,
  unknownSeat: (p): string =>
    `„${p.typed}“ ist kein Platz und kein Spieler dieser Partie. ${choose(p.seats)}`,
  namesakes: (p): string =>
    `Mehrere Spieler heißen „${p.typed}“. Gib --seat mit einer Nummer an: ${p.seats.join(", ")}`,
  noLocalGame: (id): string =>
    `${id} ist weder eine Datei noch eine Partie gegen Bots auf diesem Rechner. Gib für eine Partie auf einem Server ihren Link an, in Anführungszeichen.`,
  nothingDealt: "In dieser Partie wurde nicht gegeben, also gibt es nichts zu analysieren.",
  nothingRevealed: (atEnd): string =>
    `Noch ist keine Runde aufgedeckt, also gibt es nichts zu analysieren. Versuch es wieder, wenn ${atEnd ? "die Partie" : "eine Runde"} vorbei ist.`,
  progress: (p): string => `Analysiere Zug ${p.done} von ${p.total}`,

  heading: (p): string => `Analyse von Platz ${p.seat}: ${p.name}`,
  legend:
    "Die Balken zeigen die Chance auf die Runde, von ▁ bis █, nach Bietrunde (B) und Stich (S).",
  column: ({ phase, number }): string => `${phase === "betting" ? "B" : "S"}${number}`,
  hand: (p): string => `Runde ${p.hand}: ${p.trump} ist Trumpf.`,
  result: ({ won, points, surrendered, score }): string =>
    `${counted(points, "Punkt", "Punkte")} durch ${surrendered ? "Aussteigen" : "Stiche"} ${won ? "gewonnen" : "verloren"}. Es steht ${score}.`,
  cutShort: "Nicht zu Ende gespielt.",
  noChoice: "Keine Entscheidung zu beurteilen.",
  autoplayed: (moves): string =>
    `Nicht beurteilt: ${counted(moves, "Zug", "Züge")} des Dienstes für diesen Platz.`,
  noMistake: (moves): string => `Kein klarer Fehler bei ${decisions(moves)}.`,
  costliest: (count): string =>
    `Die ${plural(count, "teuerste Entscheidung", "teuersten Entscheidungen")}:`,
  inHand: (p): string => `Runde ${p.hand}, ${p.moment}`,
  tally: (p): string =>
    `${counted(p.marked, "klarer Fehler", "klare Fehler")} bei ${decisions(p.moves)}.`,
  sealed: (hands): string =>
    `Ausgelassen: ${counted(hands, "Runde", "Runden")}, deren Karten noch nicht aufgedeckt sind.`,
};
