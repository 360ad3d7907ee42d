import { Failure } from "./failure.ts";
import { sharedWords } from "./shared-words.ts";
import { shellWord } from "./terminal.ts";

export interface GameUrl {
  readonly id: string;
  /** The origin and any path prefix, with no slash at the end. */
  readonly server: string;
  readonly invite: string | null;
  /** The fingerprint of the service's key, as the link has it. */
  readonly key: string | null;
  /** The hand that a replay's link names. */
  readonly hand: number | null;
  /** The seat that a replay's link has under review. */
  readonly seat: string | null;
  /** The route of its events. An invite or any other query is left behind. */
  readonly events: URL;
}

const API_PATH =
  /^(?<prefix>.*)\/v1\/games\/(?<id>[\w~-][\w.~-]*)(?:\/events|\/hands\/(?<hand>\d+))?\/?$/;
const TABLE_FRAGMENT = /^#\/games\/(?<id>[\w~-][\w.~-]*)(?:\/hands\/(?<hand>\d+))?\/?(?:\?|$)/;

export function isUrl(text: string): boolean {
  return /^\s*https?:\/\//i.test(text);
}

/** Reads a game's address in the API, or the link to its table or to a hand's replay. */
export function parseGameUrl(text: string): GameUrl {
  if (!isUrl(text) || !URL.canParse(text)) throw notAGame();
  const { origin, pathname, hash, search, username, password } = new URL(text);
  if (username !== "" || password !== "") {
    throw new Failure("usage", sharedWords.linkTrouble.userName);
  }
  const api = API_PATH.exec(pathname)?.groups;
  const { id, hand } = api ?? TABLE_FRAGMENT.exec(hash)?.groups ?? {};
  if (id === undefined) throw notAGame();
  const prefix = api?.prefix ?? pathname.replace(/\/$/, "");
  const server = `${origin}${prefix}`;
  const query = new URLSearchParams(api ? search : hash.split("?")[1]);
  const [invite, key] = [query.get("invite") || null, query.get("key")];
  const events = new URL(`${server}/v1/games/${id}/events`);
  const replay = {
    hand: hand === undefined ? null : Number(hand),
    seat: query.get("seat") || null,
  };
  return { id, server, invite, key, ...replay, events };
}

/** Reads `--server` into the form of a `GameUrl`'s, so that both find the same token. */
export function parseServerUrl(typed: string): string {
  const text = withScheme(typed.trim());
  const url = isUrl(text) && URL.canParse(text) ? new URL(text) : null;
  if (url === null || url.username !== "" || url.password !== "") {
    throw new Failure("usage", sharedWords.linkTrouble.notAServer);
  }
  return url.origin + url.pathname.replace(/\/v1(\/.*)?$|\/$/, "");
}

/** A bare host is reached over HTTPS, unless it is this machine. */
function withScheme(text: string): string {
  if (/^(localhost|127(\.\d+){3}|\[::1])(:\d+)?(\/|$)/i.test(text)) return `http://${text}`;
  return /^[\p{L}\d-]+(\.[\p{L}\d-]+)+(:\d+)?(\/|$)/u.test(text) ? `https://${text}` : text;
}

export function tableLink(
  server: string,
  id: string,
  query: Partial<Pick<GameUrl, "invite" | "key">> = {},
): string {
  const pairs = Object.entries(query).flatMap(([name, text]) =>
    text ? `${name}=${inUrl(text)}` : [],
  );
  return `${server}/#/games/${inUrl(id)}${pairs.length > 0 ? "?" : ""}${pairs.join("&")}`;
}

/** Links get pasted into a shell, so a server must not be able to end the quotes around one. */
function inUrl(text: string): string {
  return encodeURIComponent(text).replaceAll("'", "%27");
}

// It does not quote the URL, which may hold an invite.
function notAGame(): Failure {
  return new Failure("usage", sharedWords.linkTrouble.notAGame);
}

/** What to type to do something with a game on a server. */
export function commandOn(verb: string, server: string, id: string): string {
  return `karnoffel ${verb} ${shellWord(tableLink(server, id))}`;
}
