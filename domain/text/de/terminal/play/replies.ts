import type * as en from "../../../en/terminal/play/replies.ts";

export const playReplies: typeof en.playReplies = {
  unknown: "Das ist weder ein Zug noch ein Befehl. Mit „hilfe“ siehst du alle.",
  notYourTurn: "Du bist nicht am Zug.",
  notHeld: (card): string => `${card} hast du nicht.`,
  devilMayNotLead: "Der Teufel darf den ersten Stich nicht eröffnen.",
  chooseFrom: (moves): string => `Zur Wahl: ${moves}`,
  typedEarly: (line): string => `„${line}“ kam, bevor dieser Stand zu sehen war, und gilt nicht.`,
  movedOn: "Die Partie ist inzwischen weitergegangen, darum wurde das nicht gespielt.",
  noAnswer: "Keine Antwort. Fehlt die Eingabe, wenn der Server wieder da ist, wiederhole sie.",
  nothingToSay: "Schreib deine Worte dahinter: sagen Hallo",
  confirmResign: "Damit verliert dein Team die Partie. Wenn du das willst, gib ein: jetzt aufgeben",
  hint: (advice): string => `Tipp: ${advice}`,
  staleHint: "Die Partie ist inzwischen weitergegangen. Frag noch einmal.",
  chance: (percent): string =>
    `Deine Chance, diese Runde gegen den Profibot zu gewinnen, liegt bei etwa ${percent} %.`,
};
