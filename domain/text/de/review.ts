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

function wouldDo(move: Move, n: Naming): string {
  const what =
    move.type === "play" ? `${the(move.card, "accusative", n)} spielen` : BETS[move.type];
  return `Der Profibot würde ${what}`;
}

function chance(value: number): string {
  return `${Math.round(100 * value)}\u00a0%`;
}

function loss(value: number): string {
  return `${value < 0.001 ? "unter 0,1" : (100 * value).toFixed(1).replace(".", ",")}\u00a0%`;
}

function when({ phase, number }: Moment): string {
  return `${phase === "betting" ? "Bietrunde" : "Stich"} ${number}`;
}

function mistake(p: Decision, n: Naming): string {
  const cost = `${capital(doing(p.move, n))} hat ${loss(p.loss)} Chance auf die Partie gekostet. ${wouldDo(p.best, n)}`;
  if (p.best.type !== "play") return `${cost}.`;
  return `${cost} und die Runde so zu ${chance(p.afterBest.hand)} gewinnen statt zu ${chance(p.afterMove.hand)}.`;
}

export const review: typeof en.review = {
  moment: (p): string => when(p),
  verdict: (p, n): string => {
    if (p.marked) return mistake(p, n);
    const played = capital(doing(p.move, n));
    return doing(p.move, n) === doing(p.best, n)
      ? `${played} ist auch die Wahl des Profibots.`
      : `${played} hat nichts Eindeutiges gekostet. ${wouldDo(p.best, n)}.`;
  },
  turningPoint: ({ from, to, moment, ownMove }, n): string => {
    const span = `von ${chance(from.chance)} auf ${chance(to.chance)}`;
    if (ownMove !== null) {
      return `Der Wendepunkt: In ${when(moment)} brachte ${doing(ownMove, n)} die Chance auf die Runde ${span}.`;
    }
    const went = to.chance > from.chance ? "stieg" : "fiel";
    return `Der Wendepunkt: Um ${when(moment)} ${went} die Chance auf die Runde ${span}, durch das Geben oder die Züge der anderen.`;
  },
  assumption:
    "Jeder Zug wird danach beurteilt, was sein Platz damals wusste. Die Chancen setzen voraus, dass auf jedem Platz der Profibot weiterspielt.",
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
