import type { Move } from "../../game/commands.ts";
import type { Decision, Moment } from "../../review/report.ts";
import type * as en from "../en/review.ts";
import type { Naming } from "../message.ts";
import { the } from "./cards.ts";
import { capital } from "./grammar.ts";

const BETS = { pass: "passen", raise: "erhöhen", accept: "halten", surrender: "aussteigen" };

/** As a sentence's subject. */
function doing(move: Move, n: Naming): string {
  return move.type === "play" ? the(move.card, "nominative", n) : `das ${capital(BETS[move.type])}`;
}

function toDo(move: Move, n: Naming): string {
  return move.type === "play" ? `${the(move.card, "accusative", n)} spielen` : BETS[move.type];
}

export function chance(value: number): string {
  return `${Math.round(100 * value)}\u00a0%`;
}

export function loss(value: number): string {
  return `${value < 0.001 ? "unter 0,1" : (100 * value).toFixed(1).replace(".", ",")}\u00a0%`;
}

function when({ phase, number }: Moment): string {
  return `${phase === "betting" ? "Bietrunde" : "Stich"} ${number}`;
}

function mistake(p: Decision, n: Naming): string {
  const cost = `${capital(doing(p.move, n))} hat ${loss(p.loss)} Siegchance in der Partie gekostet.`;
  const [best, made] = [chance(p.afterBest.hand), chance(p.afterMove.hand)];
  return p.best.type === "play"
    ? `${cost} Der Profibot würde ${toDo(p.best, n)} und gewänne die Runde in ${best} statt ${made} der Fälle.`
    : `${cost} Bei ${best} Chance in dieser Runde würde der Profibot ${toDo(p.best, n)}.`;
}

export const review: typeof en.review = {
  moment: (p): string => when(p),
  verdict: (p, n): string => {
    if (p.marked) return mistake(p, n);
    const played = capital(doing(p.move, n));
    return doing(p.move, n) === doing(p.best, n)
      ? `${played} ist ein Zug, den auch der Profibot macht.`
      : `${played} war kein klarer Fehler. Der Profibot würde ${toDo(p.best, n)}.`;
  },
  turningPoint: ({ from, to, moment, ownMove, trickTaker }, n): string => {
    const span = `von ${chance(from.chance)} auf ${chance(to.chance)}`;
    if (ownMove !== null) {
      return `Der Wendepunkt: In ${when(moment)} brachte ${doing(ownMove, n)} die Gewinnchance in dieser Runde ${span}.`;
    }
    const went = to.chance > from.chance ? "stieg" : "fiel";
    const cause = trickTaker
      ? `Als ${the(trickTaker, "nominative", n)} ${when(moment)} machte,`
      : `Mit ${moment.phase === "betting" ? "den neuen Karten und Geboten" : "den Zügen der anderen"} in ${when(moment)}`;
    return `Der Wendepunkt: ${cause} ${went} die Gewinnchance in dieser Runde ${span}.`;
  },
  assumption:
    "Jeder Zug wird danach beurteilt, was der Spieler damals wissen konnte. Die Chancen setzen voraus, dass auf jedem Platz der Profibot weiterspielt.",
};

export const reviewRefusals: typeof en.reviewRefusals = {
  "log-fails": (p): string =>
    `Das Protokoll stimmt bei Ereignis ${p.seq} nicht und lässt sich darum nicht analysieren.`,
  "log-newer": (p): string =>
    `Ab Ereignis ${p.seq} braucht das Protokoll eine neuere Version und lässt sich darum nicht analysieren.`,
  "no-such-seat": (p): string => `Platz ${p.seat} gibt es nicht. Die Plätze sind 0 bis ${p.last}.`,
  "no-such-hand": (p): string =>
    `Runde ${p.hand} gibt es nicht. ${p.last === 0 ? "Es wurde noch keine gegeben." : `Die letzte ist Runde ${p.last}.`}`,
  "hand-sealed": (p): string =>
    `Die Karten von Runde ${p.hand} sind noch nicht aufgedeckt, darum lässt sie sich nicht analysieren.`,
};
