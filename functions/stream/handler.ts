import middy from "@middy/core";
import type { Context, DynamoDBBatchResponse, DynamoDBStreamEvent } from "aws-lambda";
import * as z from "zod";
import { loggable } from "../loggable.ts";
import type { Services } from "../services.ts";

export type StreamHandler = (
  event: DynamoDBStreamEvent,
  context: Context,
) => Promise<DynamoDBBatchResponse>;

// The stream carries keys alone, so that no secret can reach a retry or a dead letter.
const logRecord = z.object({
  eventName: z.string(),
  dynamodb: z.object({
    SequenceNumber: z.string(),
    Keys: z.object({ game: z.object({ S: z.string() }), seq: z.object({ N: z.coerce.number() }) }),
  }),
});

interface News {
  /** The lowest `seq` among the game's records. */
  readonly since: number;
  /** Its first record in the batch, from which Lambda retries. */
  readonly itemIdentifier: string;
}

/**
 * Keeps the read models in step with the log. Records come at least once and in any order, so each
 * is taken only as "this game has news", and the game is read as it now stands.
 */
export function streamHandler({ games, lobby, logger }: Services): StreamHandler {
  function newsByGame({ Records }: DynamoDBStreamEvent): Map<string, News> {
    const news = new Map<string, News>();
    for (const { eventName, dynamodb } of Records.map((record) => logRecord.parse(record))) {
      const game = dynamodb.Keys.game.S;
      const seq = dynamodb.Keys.seq.N;
      if (eventName !== "INSERT") {
        logger.error("A stored log item was changed", { game, seq, eventName });
        continue;
      }
      const first = news.get(game) ?? { since: seq, itemIdentifier: dynamodb.SequenceNumber };
      news.set(game, { ...first, since: Math.min(first.since, seq) });
    }
    return news;
  }

  async function follow([id, { since, itemIdentifier }]: [string, News]): Promise<string[]> {
    try {
      const game = await games.load(id);
      if (game !== null) await lobby.follow(game, since);
      return [];
    } catch (error) {
      logger.error("Failed to follow a game", { game: id, error: loggable(error) });
      return [itemIdentifier];
    }
  }

  return middy<DynamoDBStreamEvent, DynamoDBBatchResponse>().handler(async (event) => {
    const failed = await Promise.all([...newsByGame(event)].map(follow));
    return { batchItemFailures: failed.flat().map((itemIdentifier) => ({ itemIdentifier })) };
  });
}
