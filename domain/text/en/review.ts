import type { Move } from "../../game/commands.ts";
import type { Decision, Moment, TurningPoint } from "../../review/report.ts";
import type { Message, Naming, Sentences } from "../message.ts";

// A review may be of anybody's seat, so no sentence says "you".

const BETTING = {
  pass: "passing",
  raise: "raising",
  accept: "accepting",
  surrender: "surrendering",
};

function doing(move: Move, n: Naming): string {
  return move.type === "play" ? `playing the ${n.card(move.card)}` : BETTING[move.type];
}

export function chance(value: number): string {
  return `${Math.round(100 * value)}%`;
}

export function loss(value: number): string {
  return value < 0.001 ? "under 0.1%" : `${(100 * value).toFixed(1)}%`;
}

function when({ phase, number }: Moment): string {
  return `${phase === "betting" ? "betting round" : "trick"} ${number}`;
}

function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function mistake(p: Decision, n: Naming): string {
  const cost = `${capital(doing(p.move, n))} cost ${loss(p.loss)} in the chance of winning the game.`;
  if (p.best.type !== "play") {
    return `${cost} With ${chance(p.afterBest.hand)} to win this hand, the strong bot would ${p.best.type}.`;
  }
  return `${cost} The strong bot's ${n.card(p.best.card)} wins the hand ${chance(p.afterBest.hand)} of the time, against ${chance(p.afterMove.hand)}.`;
}

export const review = {
  moment: (p: Moment): string => capital(when(p)),
  /** On any decision, marked or not. */
  verdict: (p: Decision, n: Naming): string => {
    if (p.marked) return mistake(p, n);
    const played = capital(doing(p.move, n));
    if (doing(p.move, n) === doing(p.best, n))
      return `${played} is a move that the strong bot makes too.`;
    const best = p.best.type === "play" ? `play the ${n.card(p.best.card)}` : p.best.type;
    return `${played} lost nothing clear. The strong bot would ${best}.`;
  },
  turningPoint: ({ from, to, moment, ownMove, trickTaker }: TurningPoint, n: Naming): string => {
    const span = `from ${chance(from.chance)} to ${chance(to.chance)}`;
    if (ownMove !== null) {
      return `The turning point: ${doing(ownMove, n)} in ${when(moment)} took the chance of winning the hand ${span}.`;
    }
    const went = to.chance > from.chance ? "rose" : "fell";
    const cause = trickTaker
      ? `when the ${n.card(trickTaker)} took ${when(moment)}`
      : `with ${moment.phase === "betting" ? "the new cards and bets" : "the others' moves"} in ${when(moment)}`;
    return `The turning point: ${cause}, the chance of winning the hand ${went} ${span}.`;
  },
  assumption:
    "Each move is judged by what its seat knew then. The chances assume that the strong bot plays on in every seat.",
} satisfies Sentences;

export type ReviewRefusal = Message<typeof reviewRefusals>;

export const reviewRefusals = {
  "log-fails": (p: { seq: number }): string =>
    `The log does not hold at event ${p.seq}, so it cannot be reviewed.`,
  "log-newer": (p: { seq: number }): string =>
    `From event ${p.seq} on, the log needs a newer release, so it cannot be reviewed.`,
  "no-such-seat": (p: { seat: number; last: number }): string =>
    `There is no seat ${p.seat}. The seats are 0 to ${p.last}.`,
  "no-such-hand": (p: { hand: number; last: number }): string =>
    `There is no hand ${p.hand}. ${p.last === 0 ? "None has been dealt." : `The last is hand ${p.last}.`}`,
  "hand-sealed": (p: { hand: number }): string =>
    `The cards of hand ${p.hand} are not revealed yet, so it cannot be reviewed.`,
} satisfies Sentences;
