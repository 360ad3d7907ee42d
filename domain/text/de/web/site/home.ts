import type * as en from "../../../en/web/site/home.ts";
import type { Mark, Marked } from "../../../en/web/site/marks.ts";

export const homePage: typeof en.homePage = {
  motto:
    "Das Kartenspiel von 1426, in dem der kleine Mann den König sticht und der Teufel den Papst.",
  start: "Partie starten",
  table: "Tisch",
  bots: "Stärke der Bots",
  play: "Gegen Bots spielen",
  setUp: "Tisch für Freunde eröffnen",
  lesson: "Lerne es in drei Minuten",
  learn: <T>(link: Mark<T>): Marked<T> => [
    "Neu hier? ",
    link("Lerne das Spiel in drei Minuten"),
    ".",
  ],
  saveCode: "Sichere deinen Wiederherstellungscode, damit deine Partien nie verloren gehen.",
};

export const gameLists: typeof en.gameLists = {
  yours: "Deine Partien",
  open: "Offene Tische",
  noneOpen: "Gerade wartet kein öffentlicher Tisch auf Spieler.",
  refresh: "Aktualisieren",
  program: (name): string => `${name} (Programm)`,
  bots: (count): string => `${count} Bots`,
  yourTable: "Dein Tisch",
  league: "Ligapartie.",
  due: (what, left): string =>
    `Dein ${what === "seal" ? "Siegel" : "Abhebewert"} ist fällig, ${left}`,
  awaited: (what, left): string =>
    `Wartet auf ${what === "seal" ? "Siegel" : "Abhebewerte"}, ${left}`,
  waiting: "Wartet auf Spieler",
  closed: "Vom Betreiber geschlossen",
  away: "Du bist abwesend",
  yourTurn: "Du bist am Zug",
  partnersTurn: "Dein Partner ist am Zug",
  theirTurn: "Gegner am Zug",
  heldBack: "Abhebewert nicht gesendet: Grund ansehen",
  cutLost: "Dein Abhebewert ist fällig, fehlt hier aber",
};

export const invitationList: typeof en.invitationList = {
  title: "Einladungen",
  someone: "Jemand",
  fixture: <T>(league: T): Marked<T> => [league, ": deine nächste Partie"],
  rematch: <T>(name: T): Marked<T> => [name, " möchte eine Revanche"],
  invites: <T>(name: T): Marked<T> => [name, " lädt dich ein"],
  sitBy: (time): string =>
    `Deine Mannschaft verliert, wenn sie nicht bis ${time} Platz genommen hat.`,
  forfeit: "Läuft deine Zeit ab, verliert dein Team.",
  toLeague: "Zur Liga",
  accept: "Annehmen",
  decline: "Ablehnen",
  which: (name): string => `(Einladung von ${name})`,
};
