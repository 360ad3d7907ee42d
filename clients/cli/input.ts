import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { MOST_LOG_BYTES } from "../../domain/audit/read-log.ts";
import { Failure, systemCode } from "./failure.ts";
import { sharedWords } from "./shared-words.ts";

export const SIZE_LIMIT = `${MOST_LOG_BYTES / 2 ** 20} MiB`;

/** The bytes of a file, or of stdin for `-`. */
export async function readInput(path: string): Promise<Buffer> {
  try {
    if (path === "-") return await readUpTo(MOST_LOG_BYTES, process.stdin);
    if ((await stat(path)).size > MOST_LOG_BYTES) throw tooLarge();
    // A pipe or a device reports a size of 0, so the bytes are counted as well.
    return await readUpTo(MOST_LOG_BYTES, createReadStream(path));
  } catch (error) {
    if (error instanceof Failure) throw error;
    const code = systemCode(error);
    throw new Failure("unreadable", sharedWords.logTrouble.noFile({ path, code }));
  }
}

/** Stops reading, and closes the source, as soon as it has given more than `most` bytes. */
export async function readUpTo(most: number, source: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source) {
    size += chunk.length;
    if (size > most) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function tooLarge(): Failure {
  return new Failure("unreadable", sharedWords.logTrouble.tooLarge(SIZE_LIMIT));
}
