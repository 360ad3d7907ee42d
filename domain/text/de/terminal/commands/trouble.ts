import type * as en from "../../../en/terminal/commands/trouble.ts";

export const serverTrouble: typeof en.serverTrouble = {
  unknownLocalToken: (address): string =>
    `${address} kennt dein Token nicht. Mit karnoffel play fängst du neu an.`,
  unknownToken: ({ address, path }): string =>
    `${address} kennt dein Token nicht. Setze KARNOFFEL_TOKEN auf ein gültiges, oder entferne die Variable und verschiebe ${path}, um dich neu zu registrieren. Mit karnoffel login ${address} meldest du dich wieder an.`,
  answered: ({ address, detail }): string => `${address} antwortet: ${detail}`,
  answeredStatus: ({ address, status }): string =>
    `${address} antwortet mit ${status}. Prüfe die URL, oder versuche es später noch einmal.`,
  unreachable: ({ address, code }): string =>
    `${address} ist nicht erreichbar (${code}). Prüfe die URL, oder versuche es später noch einmal.`,
  notKarnoffel: (address): string =>
    `${address} antwortet nicht wie ein Karnöffel-Server. Prüfe die URL.`,
  tooOldForFlag: ({ address, flag }): string =>
    `${address} ist zu alt für ${flag}. Lass diese Option weg.`,
  notAToken: "KARNOFFEL_TOKEN ist kein Token. Die Variable darf nur das Token enthalten.",
  noServer:
    "Welcher Server? Gib --server <URL> an, oder melde dich einmal mit karnoffel login <URL> an.",
  severalServers: (addresses): string =>
    `Du bist bei mehreren Servern angemeldet. Gib --server mit einem davon an: ${addresses.join(" ")}`,
  notSignedIn: (address): string =>
    `Du bist bei ${address} nicht angemeldet. So meldest du dich an: karnoffel login ${address}`,
};

const damaged = (path: string, why: string): string =>
  `${path} ist beschädigt: ${why}. Die Datei bleibt, wie sie ist. Repariere sie, oder verschiebe sie, um ohne sie auszukommen.`;

export const fileTrouble: typeof en.fileTrouble = {
  unreadable: ({ path, code }): string =>
    `${path} lässt sich nicht lesen (${code}). Prüfe die Zugriffsrechte.`,
  unwritable: ({ path, code }): string =>
    `${path} lässt sich nicht schreiben (${code}). Prüfe den Ordner, oder setze XDG_CONFIG_HOME auf einen anderen.`,
  newer: (path): string => `${path} stammt von einem neueren karnoffel. Aktualisiere dieses.`,
  otherFormat: ({ path, format }): string => damaged(path, `„format“ ist nicht ${format}`),
  badField: ({ path, field }): string => damaged(path, `„${field}“ fehlt oder ist falsch`),
  notJson: (path): string => damaged(path, "Der Inhalt ist kein JSON"),
  misnamed: (path): string => damaged(path, "„server“ passt nicht zum Dateinamen"),
  cannotStart: (trouble): string =>
    `Der Dienst für Partien gegen Bots startet nicht (${trouble}). XDG_DATA_HOME bestimmt, wo die Partien liegen.`,
  gamesInUse: (folder): string =>
    `Ein anderes karnoffel benutzt gerade deine Partien gegen Bots in ${folder}. Spiele in dessen Terminal weiter, oder beende es zuerst.`,
};

export const linkTrouble: typeof en.linkTrouble = {
  notAGame:
    "Das ist nicht die URL einer Partie. Gib https://…/v1/games/<ID> an oder den Link zum Tisch, https://…/#/games/<ID>, in Anführungszeichen.",
  notAGameOrId:
    "Das ist keine Partie. Gib ihren Link in Anführungszeichen an oder ihre ID aus 20 Buchstaben und Ziffern. karnoffel games zeigt deine Partien.",
  notAServer: "Gib bei --server eine Adresse wie https://cards.example.org an.",
  userName: "Lass den Benutzernamen in der URL weg. Setze stattdessen KARNOFFEL_TOKEN.",
  otherServer: "Der Link nennt einen anderen Server als --server. Lass --server weg.",
  keyCutShort:
    "Der Schlüssel im Link ist abgeschnitten oder falsch eingegeben: Er hat 32 Hexadezimalziffern. Kopiere den ganzen Link noch einmal, in Anführungszeichen.",
  badName: (most): string => `Dieser Name muss eine Zeile mit 1 bis ${most} Zeichen sein.`,
};

export const logTrouble: typeof en.logTrouble = {
  noFile: ({ path, code }): string => {
    const trouble = { ENOENT: "gibt es nicht", EISDIR: "ist ein Ordner" }[code];
    return `${path} ${trouble ?? `lässt sich nicht lesen (${code})`}. Gib die Datei eines Protokolls an, die URL einer Partie mit http:// oder https://, oder - für stdin.`;
  },
  tooLarge: (limit): string =>
    `Das sind über ${limit}, mehr als ein Protokoll haben darf. Prüfe, ob es das Protokoll einer einzigen Partie ist.`,
  notALog: (why): string => `Die Eingabe lässt sich nicht als Protokoll lesen. ${why}`,
  tooSlow: (address): string =>
    `${address} braucht zu lange für die Antwort. Prüfe die URL oder versuch es später noch einmal.`,
  answered: ({ address, status, detail }): string =>
    `${address} antwortet mit ${status}${detail === "" ? "." : `: „${detail}“`}`,
  checkUrl: "Prüfe die URL oder versuch es später noch einmal.",
  redirected: (address): string =>
    `${address} hat dorthin umgeleitet, und KARNOFFEL_TOKEN geht nicht mit. Wenn du der neuen Adresse traust, gib sie an.`,
  needsToken:
    "Setze für eine private Partie KARNOFFEL_TOKEN auf das Token eines ihrer Spieler, oder melde dich mit karnoffel login an. Am Web-Tisch kannst du das Protokoll auch als Datei speichern.",
  wrongToken: "Korrigiere KARNOFFEL_TOKEN oder lass es für eine öffentliche Partie weg.",
  strangersToken: "Bei einer privaten Partie muss KARNOFFEL_TOKEN einem ihrer Spieler gehören.",
  badReply: ({ address, trouble }): string =>
    `${address} ${trouble}. Prüfe, ob die URL zu einem Karnöffel-Server gehört, oder frag seinen Betreiber.`,
  otherGame: "hat das Protokoll einer anderen Partie geschickt",
  noPage: "hat nicht mit einer Seite von Ereignissen geantwortet",
  stuck: (seq): string => `kommt nicht über Ereignis ${seq} hinaus`,
};

export const asking: typeof en.asking = {
  goOn: "Tippe ja, um fortzufahren.",
  needsYes: (warning): string => `${warning} Gib --yes an, um fortzufahren.`,
  nothingChanged: "Es wurde nichts geändert.",
  tooMuchInput: (kib): string =>
    `Die Eingabe ist nicht lesbar oder größer als ${kib} KiB. Gib nur das Gefragte an, jede Angabe in einer eigenen Zeile.`,
};
