import type * as en from "../../../en/web/table/panels.ts";

export const aboutGame: typeof en.aboutGame = {
  title: "Diese Partie",
  resume: "Wieder selbst spielen",
  endHoliday: "Urlaub beenden",
  away: "Den Dienst spielen lassen",
  resign: "Aufgeben",
  askResign: "Aufgeben? Dein Team verliert dann die Partie.",
  profiles: "Profile:",
  fixture: <T>(link: (text: string) => T): (string | T)[] => [
    "Diese Partie ist eine Begegnung in ",
    link("einer Liga"),
    ".",
  ],
  watchLink: "Mit diesem Link kann jeder zuschauen",
  replay:
    "Spiel eine Runde mit offenen Karten nach, sieh dir ihre Analyse an und prüfe, ob fair gegeben wurde:",
  replayAfter: (reveal): string =>
    `Ist die ${reveal === "hand" ? "Runde" : "Partie"} zu Ende, kannst du sie mit offenen Karten nachspielen.`,
};

export const gameReview: typeof en.gameReview = {
  open: "Analyse",
  title: "Deine teuersten Züge",
  offer:
    "Der Profibot kann deine Züge mit deinem Wissen von damals durchgehen und dir die drei teuersten zeigen. Bei einer langen Partie dauert das einige Minuten.",
  start: "Züge finden",
};

export const tableStory: typeof en.tableStory = {
  soFar: "Bisher",
  since: "Seit deinem letzten Zug",
  earlier: "Auch frühere Züge zeigen",
  happened: "Was geschehen ist",
};

export const tableTalk: typeof en.tableTalk = {
  title: "Tischgespräch",
  label: "Was gesagt wurde",
  empty: "Partner dürfen sich beraten. Alle hören mit.",
  field: "Deine Nachricht",
  say: "Senden",
  sending: "Wird gesendet …",
  again: <T>(remarks: T): (string | T)[] => ["Mit „Senden“ versuchst du es noch einmal: ", remarks],
  block: "Blockieren …",
  blockTitle: "Jemanden blockieren",
  done: "Fertig",
};
