import type * as en from "../../../en/web/table/news.ts";

export const tableNews: typeof en.tableNews = {
  close: "Hinweis schließen",
  fetching: "Der Tisch wird geladen …",
  offline: "Die Verbindung ist weg. Es geht nichts verloren: Diese Seite versucht es weiter.",
  tooLate: "Die Partie ging weiter, bevor dein Zug ankam. Er wurde nicht ausgeführt.",
  newer:
    "Diese Partie ist neuer als diese Seite und lässt sich hier weder nachspielen noch prüfen. Lade die Seite neu.",
  thinking: "Der Tipp kommt gleich. Du musst nicht darauf warten.",
  chance: (percent): string =>
    `Gewinnchance in dieser Runde gegen den Profibot: ${percent}\u00a0%.`,
  otherCards: "Jede andere Karte",
  allCards: "Jede deiner Karten",
  rematch: <T>(name: T, rated: boolean): (string | T)[] => [
    name,
    ` möchte eine ${rated ? "gewertete " : ""}Revanche.`,
  ],
  acceptKey: "Neuen Schlüssel annehmen",
  askKey:
    "Nimm ihn nur an, wenn dir der Betreiber gesagt hat, warum er sich geändert hat. Annehmen?",
  keyAccepted:
    "Du hast den neuen Schlüssel angenommen, aber die Quittungen dieser Partie sind mit dem alten signiert.",
};
