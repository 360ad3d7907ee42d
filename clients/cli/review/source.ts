import { existsSync } from "node:fs";
import { type ReadLog, readLog, UnreadableLog } from "../../../domain/audit/read-log.ts";
import { say } from "../../../domain/text/message.ts";
import { download, downloadAsUser } from "../download.ts";
import { Failure } from "../failure.ts";
import { isUrl, parseGameUrl, tableLink } from "../game-url.ts";
import { LOCAL, readLogin } from "../home/logins.ts";
import { readInput } from "../input.ts";
import { type LocalService, startLocal } from "../local.ts";
import { NAMING } from "../play/words.ts";
import { bareLink, idIn } from "../typed/links.ts";
import { words } from "../words.ts";

export interface Source extends ReadLog {
  /** Those that a replay's link names. */
  readonly hand?: number | null;
  readonly seat?: string | null;
}

/** The log of a link, a file, stdin, or a game against bots on this machine. */
export async function readSource(typed: string, local: LocalService): Promise<Source> {
  try {
    const link = bareLink(typed);
    if (isUrl(link)) {
      const game = parseGameUrl(link);
      return { ...(await downloadAsUser(game)), hand: game.hand, seat: game.seat };
    }

    const id = existsSync(typed) ? null : idIn(typed);
    return id === null ? readLog(await readInput(typed)) : await localLog(id, local);
  } catch (error) {
    if (!(error instanceof UnreadableLog) || error.why === null) throw error;
    const why = say(words.unreadable, error.why, NAMING);
    throw new Failure("unreadable", words.logTrouble.notALog(why));
  }
}

async function localLog(id: string, local: LocalService): Promise<ReadLog> {
  const unknown = new Failure("unreadable", words.reviewCommand.noLocalGame(id));
  const login = await readLogin(LOCAL);
  if (login === null) throw unknown;
  const running = await startLocal(local);
  try {
    return await download(parseGameUrl(tableLink(running.address, id)), login.token);
  } catch (error) {
    throw error instanceof Failure && error.code === "refused" ? unknown : error;
  } finally {
    await running.stop();
  }
}
