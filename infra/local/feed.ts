import type { Logger } from "@aws-lambda-powertools/logger";
import {
  type DynamoDBClient,
  GetItemCommand,
  type PutItemCommandInput,
} from "@aws-sdk/client-dynamodb";
import type { DynamoDBRecord } from "aws-lambda";
import { loggable } from "../../functions/loggable.ts";
import { newId } from "../../functions/random.ts";
import { logKey } from "../../functions/store/log-item.ts";
import type { StreamHandler } from "../../functions/stream/handler.ts";
import { STREAM_BATCH_SIZE, STREAM_RETRIES } from "../limits.ts";
import { lambdaContext } from "./context.ts";
import type { DataFolder, Note } from "./data-folder.ts";
import { TABLE_NAMES } from "./database.ts";

const RETRY_MILLIS = 1000;

interface Pending {
  readonly id: string;
  readonly note: Note;
  /** False if its put failed or was cut short, and so may or may not have been stored. */
  readonly certain: boolean;
  readonly retries?: number;
}

export interface FeedParts {
  readonly client: DynamoDBClient;
  readonly notes: DataFolder["notes"];
  readonly handler: StreamHandler;
  readonly logger: Logger;
}

/**
 * Stands in for the log's stream, which dynalite lacks. Each put to the log is noted on disk first,
 * and the note is cleared once the stream function has had its record. So `kill -9` loses no record,
 * and a start reads only the notes, never the history.
 */
export class Feed {
  readonly #parts: FeedParts;
  #queue: Pending[] = [];
  #sequence = 0;
  #timer: NodeJS.Timeout | null = null;
  #delivering: Promise<void> | null = null;
  #stopped = false;

  constructor(parts: FeedParts) {
    this.#parts = parts;
  }

  /** Takes up what an earlier run left, and starts to watch the client's puts. */
  async start(): Promise<void> {
    const { client, notes } = this.#parts;
    const left = await notes.iterator().all();
    for (const [id, note] of left) this.#enqueue({ id, note, certain: false });

    client.middlewareStack.add(
      (next, { commandName }) =>
        async (args): ReturnType<typeof next> => {
          const { TableName, Item } = args.input as PutItemCommandInput;
          if (commandName !== "PutItemCommand" || TableName !== TABLE_NAMES.LOG_TABLE)
            return next(args);
          const note = { game: String(Item?.game?.S), seq: Number(Item?.seq?.N) };
          return this.#noting(note, () => next(args));
        },
      { step: "initialize" },
    );
  }

  /** What is still undelivered keeps its note for the next start. */
  async stop(): Promise<void> {
    this.#stopped = true;
    if (this.#timer !== null) clearTimeout(this.#timer);
    await this.#delivering;
  }

  async #noting<T>(note: Note, put: () => Promise<T>): Promise<T> {
    const id = newId();
    await this.#parts.notes.put(id, note);
    let certain = false;
    try {
      const result = await put();
      certain = true;
      return result;
    } finally {
      this.#enqueue({ id, note, certain });
    }
  }

  #enqueue(pending: Pending): void {
    this.#queue.push(pending);
    this.#schedule(0);
  }

  #schedule(delay: number): void {
    if (this.#stopped || this.#timer || this.#delivering || this.#queue.length === 0) return;
    this.#timer = setTimeout(() => {
      this.#timer = null;
      const batch = this.#queue.splice(0, STREAM_BATCH_SIZE);
      this.#delivering = this.#deliver(batch)
        .catch((error: unknown) => {
          this.#parts.logger.error("Failed to feed the stream", { error: loggable(error) });
          return batch;
        })
        .then((failed) => {
          // One that is given up keeps its note, and so gets another chance at the next start.
          for (const { retries = 0, ...pending } of failed) {
            if (retries < STREAM_RETRIES) this.#queue.push({ ...pending, retries: retries + 1 });
          }
          this.#delivering = null;
          this.#schedule(failed.length > 0 ? RETRY_MILLIS : 0);
        });
    }, delay);
  }

  /** Gives what must be tried again: as on AWS, everything from the first failure on. */
  async #deliver(batch: readonly Pending[]): Promise<readonly Pending[]> {
    const { handler, notes } = this.#parts;
    const exists = await Promise.all(
      batch.map(({ note, certain }) => certain || this.#exists(note)),
    );
    const stored = batch.filter((_, index) => exists[index]);
    const Records = stored.map(({ note }) => streamRecord(note, ++this.#sequence));
    const reply = Records.length > 0 ? await handler({ Records }, lambdaContext("stream")) : null;

    const failures = new Set(reply?.batchItemFailures.map(({ itemIdentifier }) => itemIdentifier));
    const first = Records.findIndex(({ dynamodb }) => failures.has(dynamodb?.SequenceNumber ?? ""));
    const again = first === -1 ? [] : stored.slice(first);
    const done = batch.filter((pending) => !again.includes(pending));
    await notes.batch(done.map(({ id }) => ({ type: "del", key: id })));
    return again;
  }

  async #exists({ game, seq }: Note): Promise<boolean> {
    const input = {
      TableName: TABLE_NAMES.LOG_TABLE,
      Key: logKey(game, seq),
      ConsistentRead: true,
    };
    const { Item } = await this.#parts.client.send(new GetItemCommand(input));
    return Item !== undefined;
  }
}

export function streamRecord({ game, seq }: Note, sequence: number): DynamoDBRecord {
  return {
    eventID: newId(),
    eventName: "INSERT",
    eventVersion: "1.1",
    eventSource: "aws:dynamodb",
    awsRegion: "local",
    eventSourceARN: `arn:aws:dynamodb:local:000000000000:table/${TABLE_NAMES.LOG_TABLE}/stream/local`,
    dynamodb: {
      ApproximateCreationDateTime: Math.floor(Date.now() / 1000),
      Keys: { game: { S: game }, seq: { N: String(seq) } },
      SequenceNumber: String(sequence).padStart(21, "0"),
      StreamViewType: "KEYS_ONLY",
    },
  };
}
