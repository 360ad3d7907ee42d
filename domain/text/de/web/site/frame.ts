import type * as en from "../../../en/web/site/frame.ts";

export const siteFrame: typeof en.siteFrame = {
  site: "Hauptmenü",
  rules: "Regeln",
  settings: "Einstellungen",
  broke: "Auf dieser Seite ging etwas schief",
  reload: "Lade sie neu. Deine Partie ist auf dem Server sicher.",
  fetching: "Wird geladen …",
  notFetched:
    "Das ließ sich nicht laden. Vielleicht bist du offline, oder die Seite wurde gerade aktualisiert.",
  noPage: "Diese Seite gibt es nicht",
  cutShort: "Vielleicht ist der Link unvollständig.",
};
