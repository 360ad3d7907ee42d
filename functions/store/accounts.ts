import { setTimeout as sleep } from "node:timers/promises";
import {
  BatchGetItemCommand,
  DeleteItemCommand,
  type DynamoDBClient,
} from "@aws-sdk/client-dynamodb";
import { LRUCache } from "lru-cache";
import type { PlayerId } from "../../domain/events.ts";
import { sha256 } from "../../domain/hash.ts";
import type { Names } from "../../domain/view.ts";
import { playerOfToken, type StoredToken } from "../credentials.ts";
import { isId, newId } from "../random.ts";
import {
  answerOf,
  getItem,
  type Item,
  jsonAt,
  putIf,
  readable,
  StoreUnavailable,
  stringAt,
} from "./dynamo.ts";
import { PREFIX } from "./tables.ts";

/** Under the 30 seconds in which an ended token must stop working everywhere. */
const CACHE_MILLIS = 20_000;
const MOST_ATTEMPTS = 24;
const BATCH_SIZE = 100;
const BATCH_RETRY_MILLIS = [25, 100, 400];

/** All that is kept about a player. It is one item, so every change is whole without a transaction. */
export interface Account {
  readonly id: PlayerId;
  readonly name: string;
  readonly recoveryHash: string;
  /** Oldest first. */
  readonly tokens: readonly StoredToken[];
}

interface Revised extends Account {
  readonly revision: string;
}

/** Whose token a request carried. */
export interface Caller {
  readonly id: PlayerId;
  readonly tokenId: string;
}

export class Accounts {
  readonly #client: DynamoDBClient;
  readonly #table: string;
  readonly #recent: LRUCache<PlayerId, { account: Account | null }>;

  constructor(client: DynamoDBClient, table: string, clock: () => number) {
    this.#client = client;
    this.#table = table;
    const perf = { now: clock };
    this.#recent = new LRUCache({ max: 5000, ttl: CACHE_MILLIS, ttlResolution: 0, perf });
  }

  async identify(token: string): Promise<Caller | null> {
    const id = playerOfToken(token);
    const hash = sha256(token);
    const find = (account?: Account | null): StoredToken | undefined =>
      account?.tokens.find((stored) => stored.hash === hash);
    // A token missing from the cache may have been made a moment ago, on another instance.
    const stored = find(this.#recent.get(id)?.account) ?? find(await this.read(id));
    return stored === undefined ? null : { id, tokenId: stored.id };
  }

  /** Never from the cache. */
  async read(id: PlayerId): Promise<Revised | null> {
    if (!isId(id)) return null;
    const item = await getItem(this.#client, this.#table, keyOf(id));
    const account = item && fromItem(item);
    this.#recent.set(id, { account });
    return account;
  }

  async names(ids: readonly PlayerId[]): Promise<Names> {
    const known = new Map(ids.map((id) => [id, this.#recent.get(id)]));
    const unknown = [...known.keys()].filter((id) => known.get(id) === undefined);
    for (let start = 0; start < unknown.length; start += BATCH_SIZE) {
      const batch = unknown.slice(start, start + BATCH_SIZE);
      const accounts = await this.#readMany(batch);
      for (const id of batch) {
        const found = { account: accounts.find((account) => account.id === id) ?? null };
        known.set(id, found);
        this.#recent.set(id, found);
      }
    }
    return Object.fromEntries([...known].map(([id, found]) => [id, found?.account?.name ?? null]));
  }

  async create(account: Account): Promise<void> {
    if (!(await this.#write(account, null))) throw new Error("A new player's id was taken");
  }

  /** `edit` sees the latest account, may throw to refuse, and runs again after a lost race. */
  async change(id: PlayerId, edit: (account: Account | null) => Account): Promise<Account> {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const before = await this.read(id);
      const after = edit(before);
      if (await this.#write(after, before)) return after;
    }
    throw new StoreUnavailable("The player kept changing");
  }

  async erase(id: PlayerId): Promise<void> {
    const command = new DeleteItemCommand({ TableName: this.#table, Key: keyOf(id) });
    await answerOf(this.#client.send(command));
    this.#recent.set(id, { account: null });
  }

  async #write(account: Account, before: Revised | null): Promise<boolean> {
    const revision = newId();
    const unchanged = before === null ? "attribute_not_exists(pk)" : "revision = :before";
    const stored = await putIf(this.#client, {
      TableName: this.#table,
      Item: toItem({ ...account, revision }),
      // The second half lets the SDK repeat a put whose reply was lost.
      ConditionExpression: `${unchanged} OR revision = :after`,
      ExpressionAttributeValues: {
        ":after": { S: revision },
        ...(before !== null && { ":before": { S: before.revision } }),
      },
    });
    if (stored) this.#recent.set(account.id, { account });
    return stored;
  }

  async #readMany(ids: readonly PlayerId[]): Promise<Account[]> {
    const accounts: Account[] = [];
    let Keys = ids.map(keyOf);
    for (let attempt = 0; ; attempt++) {
      const RequestItems = { [this.#table]: { Keys, ConsistentRead: true } };
      const reply = await answerOf(this.#client.send(new BatchGetItemCommand({ RequestItems })));
      accounts.push(...(reply.Responses?.[this.#table] ?? []).map(readable).map(fromItem));
      Keys = reply.UnprocessedKeys?.[this.#table]?.Keys ?? [];
      if (Keys.length === 0) return accounts;
      const wait = BATCH_RETRY_MILLIS[attempt];
      if (wait === undefined) throw new StoreUnavailable("Some names stayed unread");
      await sleep(wait);
    }
  }
}

function keyOf(id: PlayerId): Item {
  return { pk: { S: PREFIX.player + id }, sk: { S: "account" } };
}

function toItem({ id, name, recoveryHash, tokens, revision }: Revised): Item {
  return {
    ...keyOf(id),
    name: { S: name },
    recoveryHash: { S: recoveryHash },
    tokens: { S: JSON.stringify(tokens) },
    revision: { S: revision },
  };
}

function fromItem(item: Item): Revised {
  return {
    id: stringAt(item, "pk").slice(PREFIX.player.length),
    name: stringAt(item, "name"),
    recoveryHash: stringAt(item, "recoveryHash"),
    tokens: jsonAt<StoredToken[]>(item, "tokens"),
    revision: stringAt(item, "revision"),
  };
}
