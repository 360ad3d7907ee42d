type At<More> = { readonly address: string } & More;
type In<More> = { readonly path: string } & More;

export const serverTrouble = {
  unknownLocalToken: (address: string): string =>
    `${address} does not know your token. Run karnoffel play to start afresh.`,
  unknownToken: ({ address, path }: At<{ path: string }>): string =>
    `${address} does not know your token. Set KARNOFFEL_TOKEN to a working one, or unset it and move ${path} away to register anew. karnoffel login ${address} signs you in again.`,
  answered: ({ address, detail }: At<{ detail: string }>): string =>
    `${address} answered: ${detail}`,
  answeredStatus: ({ address, status }: At<{ status: number }>): string =>
    `${address} answered ${status}. Check the URL, or try again later.`,
  unreachable: ({ address, code }: At<{ code: string }>): string =>
    `${address} cannot be reached (${code}). Check the URL, or try again later.`,
  notKarnoffel: (address: string): string =>
    `${address} does not answer as Karnöffel does. Check the URL.`,
  tooOldForFlag: ({ address, flag }: At<{ flag: string }>): string =>
    `${address} is too old for ${flag}. Leave that flag out.`,
  notAToken: "KARNOFFEL_TOKEN is not a token. Set it to the token alone.",
  noServer: "Which server? Give --server <url>, or sign in once with karnoffel login <url>.",
  severalServers: (addresses: readonly string[]): string =>
    `You are signed in to several servers. Give --server with one of these: ${addresses.join(" ")}`,
  notSignedIn: (address: string): string =>
    `You are not signed in to ${address}. To sign in: karnoffel login ${address}`,
};

const damaged = (path: string, why: string): string =>
  `${path} is damaged: ${why}. It is left as it is. Mend it, or move it away to do without it.`;

export const fileTrouble = {
  unreadable: ({ path, code }: In<{ code: string }>): string =>
    `${path} cannot be read (${code}). Check its permissions.`,
  unwritable: ({ path, code }: In<{ code: string }>): string =>
    `${path} cannot be written (${code}). Check its folder, or set XDG_CONFIG_HOME to another.`,
  newer: (path: string): string => `${path} was written by a newer karnoffel. Upgrade this one.`,
  otherFormat: ({ path, format }: In<{ format: number }>): string =>
    damaged(path, `its "format" is not ${format}`),
  badField: ({ path, field }: In<{ field: string }>): string =>
    damaged(path, `its "${field}" is missing or wrong`),
  notJson: (path: string): string => damaged(path, "it is not JSON"),
  misnamed: (path: string): string =>
    damaged(path, 'its "server" is not the one that it is named for'),
  /** The trouble is in the service's own words, which are an operator's and so English. */
  cannotStart: (trouble: string): string => `${trouble}. XDG_DATA_HOME says where games are kept.`,
  gamesInUse: (folder: string): string =>
    `Another karnoffel is using your games against bots, in ${folder}. Go on in its terminal, or quit it first.`,
};

export const linkTrouble = {
  notAGame:
    "That is not a game's URL. Give https://…/v1/games/<id>, or the table's link, https://…/#/games/<id>, in quotes.",
  notAGameOrId:
    "That is no game. Give its link, in quotes, or its id, which has 20 letters and digits. karnoffel games lists yours.",
  notAServer: "Give --server an address such as https://cards.example.org.",
  userName: "Leave the user name out of the URL. Set KARNOFFEL_TOKEN instead.",
  otherServer: "The link names another server than --server. Leave out --server.",
  keyCutShort:
    "The link's key is cut short or mistyped: it has 32 hex digits. Copy the whole link again, in quotes.",
  badName: (most: number): string => `That name must be one line of 1 to ${most} characters.`,
};

/** Why a log cannot be had, from a file or a server. */
export const logTrouble = {
  noFile: ({ path, code }: In<{ code: string }>): string => {
    const trouble = { ENOENT: "does not exist", EISDIR: "is a folder" }[code];
    return `${path} ${trouble ?? `cannot be read (${code})`}. Give a log's file, a game's URL that starts with http:// or https://, or - for stdin.`;
  },
  tooLarge: (limit: string): string =>
    `That is over ${limit}, the most that a log may be. Check that it is one game's log.`,
  notALog: (why: string): string => `The input cannot be read as a log. ${why}`,
  tooSlow: (address: string): string =>
    `${address} is taking too long to answer. Check the URL, or try again later.`,
  answered: ({ address, status, detail }: At<{ status: number; detail: string }>): string =>
    `${address} answered ${status}${detail === "" ? "." : `: "${detail}"`}`,
  checkUrl: "Check the URL, or try again later.",
  redirected: (address: string): string =>
    `${address} redirected there, and KARNOFFEL_TOKEN does not follow. If you trust the new address, give that.`,
  needsToken:
    "For a private game, set KARNOFFEL_TOKEN to a player's token, or sign in with karnoffel login. The web table's replay can also save the log as a file.",
  wrongToken: "Correct KARNOFFEL_TOKEN, or unset it for a public game.",
  strangersToken: "For a private game, KARNOFFEL_TOKEN must belong to one of its players.",
  /** `trouble` is one of the next three. */
  badReply: ({ address, trouble }: At<{ trouble: string }>): string =>
    `${address} ${trouble}. Check that the URL is a Karnöffel server's, or ask its operator.`,
  otherGame: "sent the log of another game",
  noPage: "did not answer with a page of events",
  stuck: (seq: number): string => `gets no further than event ${seq}`,
};

export const asking = {
  goOn: "Type yes to go on.",
  needsYes: (warning: string): string => `${warning} To go on, give --yes.`,
  nothingChanged: "Nothing has been changed.",
  tooMuchInput: (kib: number): string =>
    `The input cannot be read, or is over ${kib} KiB. Give only what is asked for, one to a line.`,
};
