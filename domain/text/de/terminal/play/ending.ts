import type * as en from "../../../en/terminal/play/ending.ts";
import { counted, plural } from "../../grammar.ts";
import { usAndThem } from "./terms.ts";

export const playEnding: typeof en.playEnding = {
  resigned: (who): string => `${who.name} ${who.isYou ? "hast" : "hat"} aufgegeben.`,
  timeout: (who): string => `${who.name} ${who.isYou ? "hast" : "hat"} die Zeit überschritten.`,
  aborted: "Der Gastgeber ist gegangen.",
  expired: "Der Tisch ist nie voll geworden.",
  abandoned: "Alle waren abwesend.",
  closedByOperator: "Der Betreiber hat diese Partie geschlossen.",
  won: (score): string => `Partie gewonnen: ${usAndThem(score)}.`,
  lost: (score): string => `Partie verloren: ${usAndThem(score)}.`,
  noWinner: (score): string => `Niemand gewinnt: ${usAndThem(score)}.`,
  toReview: (command): string => `Was deine Züge gekostet haben, zeigt: ${command}`,
  checkedNoDeal: "Auf diesem Rechner geprüft: das Protokoll des Tischs. Gegeben wurde nicht.",
  checked: (hands): string =>
    `Auf diesem Rechner geprüft: ${counted(hands, "Runde", "Runden")} mit allen Karten, Zügen und Punkten.`,
  unknownCut: "Zuletzt wurde in deinem Namen abgehoben, aber das ist hier nicht vermerkt.",
};

function from(seq: number | null): string {
  return seq === null ? "" : ` ab Ereignis ${seq}`;
}

export const verdictLines: typeof en.verdictLines = {
  warning: (warning): string => `Warnung: ${warning}`,
  holds: "Das Protokoll stimmt.",
  holdsWithSealed: (hands): string =>
    `Das Protokoll stimmt. ${counted(hands, "versiegelte Runde", "versiegelte Runden")} ${plural(hands, "ließ", "ließen")} sich nur so weit prüfen, wie die öffentlichen Angaben reichen.`,
  unknown: (p): string =>
    `Dieses Programm kann das Protokoll${from(p.seq)} nicht beurteilen. ${p.reason}`,
  fails: (p): string => `Das Protokoll STIMMT${from(p.seq)} NICHT. ${p.reason}`,
};
