import type { Logger } from "@aws-lambda-powertools/logger";
import type { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import type { Time } from "../domain/events.ts";
import { committedShuffle, type Shuffle } from "../domain/shuffle.ts";
import type { Environment } from "./environment.ts";
import { Accounts } from "./store/accounts.ts";
import { GameLog } from "./store/game-log.ts";
import { Games } from "./store/games.ts";
import { Lobby } from "./store/lobby.ts";

/** What one warm instance keeps between requests. */
export interface Services {
  readonly environment: Environment;
  readonly logger: Logger;
  readonly now: () => Time;
  readonly accounts: Accounts;
  readonly log: GameLog;
  readonly games: Games;
  readonly lobby: Lobby;
}

export interface Surroundings {
  readonly client: DynamoDBClient;
  readonly environment: Environment;
  readonly logger: Logger;
  /** Milliseconds since the epoch. */
  readonly clock?: () => number;
  readonly shuffle?: Shuffle;
}

export function createServices({
  client,
  environment,
  logger,
  clock = Date.now,
  shuffle = committedShuffle,
}: Surroundings): Services {
  const now = (): Time => new Date(clock()).toISOString();
  const log = new GameLog(client, environment.LOG_TABLE);
  return {
    environment,
    logger,
    now,
    accounts: new Accounts(client, environment.MAIN_TABLE, clock),
    log,
    games: new Games(log, now, shuffle),
    lobby: new Lobby(client, environment.MAIN_TABLE),
  };
}
