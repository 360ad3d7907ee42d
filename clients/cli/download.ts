import { MOST_LOG_BYTES, type ReadLog, readLog } from "../../domain/audit/read-log.ts";
import { Failure } from "./failure.ts";
import type { GameUrl } from "./game-url.ts";
import { readLogin } from "./home/logins.ts";
import { get, tokenFromEnvironment } from "./request.ts";
import { sharedWords } from "./shared-words.ts";

export interface Timeouts {
  readonly pageMillis: number;
  readonly totalMillis: number;
}

const { logTrouble } = sharedWords;

const TIMEOUTS: Timeouts = { pageMillis: 30_000, totalMillis: 600_000 };
const EVENTS_PER_PAGE = 1000;

export function downloadAsUser(game: GameUrl): Promise<ReadLog> {
  return asUser(game, (token) => download(game, token));
}

/** With `KARNOFFEL_TOKEN`, or else the token that is kept for this server, if there is one. */
export async function asUser<Result>(
  game: GameUrl,
  read: (token: string | null) => Promise<Result>,
): Promise<Result> {
  const given = tokenFromEnvironment();
  const login = given === null ? await readLogin(game.server) : null;
  if (login === null) return read(given);
  return read(login.token).catch((error) => {
    // A revoked token must not block a public game, so try without it.
    if (error instanceof Failure && error.code === "refused") return read(null);
    throw error;
  });
}

/** The fields of a JSON reply, or none if it is something else. */
export async function fetchFields(
  url: URL,
  token: string | null,
): Promise<Record<string, unknown>> {
  const body = await get(url, { token, millis: TIMEOUTS.pageMillis, maxBytes: MOST_LOG_BYTES });
  return fieldsOf(body.toString());
}

/** A game's whole log, page by page, from a server that is not trusted to behave. */
export async function download(
  game: GameUrl,
  token: string | null,
  { pageMillis, totalMillis } = TIMEOUTS,
): Promise<ReadLog> {
  const deadline = Date.now() + totalMillis;
  const pages: string[] = [];
  let maxBytes = MOST_LOG_BYTES;
  for (let after: number | null = 0; after !== null; ) {
    const url = new URL(`?after=${after}&limit=${EVENTS_PER_PAGE}`, game.events);
    const millis = Math.max(0, Math.min(pageMillis, deadline - Date.now()));
    const body = await get(url, { token, millis, maxBytes });
    maxBytes -= body.length;
    const page = new TextDecoder().decode(body);
    pages.push(page);
    after = nextAfter(game, page, after);
  }

  // Parsed from the raw text, so that a URL and its saved pages get the same verdict.
  const log = readLog(pages.join("\n"));
  // Another game's honest log would verify too, so check the id.
  const named = log.events[0]?.data.game;
  if (typeof named === "string" && named !== game.id) {
    throw badReply(game, logTrouble.otherGame);
  }
  return log;
}

function nextAfter(game: GameUrl, page: string, after: number): number | null {
  const { events, next } = fieldsOf(page);
  if (!Array.isArray(events) || (next !== null && typeof next !== "number")) {
    throw badReply(game, logTrouble.noPage);
  }
  if (next !== null && (next <= after || events.length === 0)) {
    throw badReply(game, logTrouble.stuck(after));
  }
  return next;
}

function fieldsOf(page: string): Record<string, unknown> {
  try {
    return JSON.parse(page) ?? {};
  } catch {
    return {};
  }
}

export function badReply({ events }: GameUrl, trouble: string): Failure {
  return new Failure("unreadable", logTrouble.badReply({ address: events.origin, trouble }));
}
