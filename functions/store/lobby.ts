import type { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import type { Game, Player } from "../../domain/game.ts";
import { sha256 } from "../../domain/hash.ts";
import { range } from "../../domain/lists.ts";
import { cursorOf, oldestFirst, type Page, pageOf } from "../paging.ts";
import { type Item, jsonAt, putIf, queryItems } from "./dynamo.ts";
import { LIST_INDEX, PREFIX } from "./tables.ts";

/** No one partition takes every game's writes. The price is this many Queries for a page. */
const SHARDS = 4;

export interface OpenTable
  extends Pick<Game, "id" | "version" | "host" | "settings" | "createdAt"> {
  readonly players: readonly Pick<Player, "id" | "team" | "bot">[];
}

/** The read model of public games with a free place. It holds no secret and no name. */
export class Lobby {
  readonly #client: DynamoDBClient;
  readonly #table: string;

  constructor(client: DynamoDBClient, table: string) {
    this.#client = client;
    this.#table = table;
  }

  /** Brings a game's entry up to date, given that the events from `since` on are news. */
  async follow(game: Game, since: number): Promise<void> {
    if (game.settings.visibility !== "public") return;
    // Moves change nothing here. The end does not either, but it mends a start whose record was lost.
    if (game.status === "playing" && since > (game.draw?.version ?? 0)) return;
    const version = { N: String(game.version) };
    // A closed table keeps its item, unlisted, so that a slower writer cannot bring it back.
    await putIf(this.#client, {
      TableName: this.#table,
      Item: {
        pk: { S: PREFIX.game + game.id },
        sk: { S: "lobby" },
        version,
        ...(game.status === "open" && listing(game)),
      },
      ConditionExpression: "attribute_not_exists(pk) OR version < :version",
      ExpressionAttributeValues: { ":version": version },
    });
  }

  /** Newest first. */
  async page(after: string | undefined, limit: number): Promise<Page<OpenTable>> {
    const shards = await Promise.all(range(SHARDS).map((n) => this.#newest(n, after, limit + 1)));
    return pageOf(oldestFirst(shards.flat()).reverse(), limit);
  }

  async #newest(shard: number, after: string | undefined, count: number): Promise<OpenTable[]> {
    const items = queryItems(this.#client, {
      TableName: this.#table,
      IndexName: LIST_INDEX,
      KeyConditionExpression: `#list = :list${after ? " AND place < :after" : ""}`,
      ExpressionAttributeNames: { "#list": "list" },
      ExpressionAttributeValues: {
        ":list": { S: listOf(shard) },
        ...(after && { ":after": { S: after } }),
      },
      ScanIndexForward: false,
      Limit: count,
    });
    const tables: OpenTable[] = [];
    for await (const item of items) {
      if (tables.push(jsonAt<OpenTable>(item, "table")) === count) break;
    }
    return tables;
  }
}

function listOf(shard: number): string {
  return `lobby#${shard}`;
}

function listing(game: Game): Item {
  const { id, version, host, settings, createdAt } = game;
  const players = game.players.map(({ id, team, bot }) => ({ id, team, bot }));
  const table: OpenTable = { id, version, host, settings, createdAt, players };
  return {
    list: { S: listOf(Number.parseInt(sha256(id).slice(0, 2), 16) % SHARDS) },
    place: { S: cursorOf(table) },
    table: { S: JSON.stringify(table) },
  };
}
