import { gamesHandler } from "../api/games.ts";
import type { ApiHandler } from "../http/handler.ts";
import { awsServices } from "./aws-services.ts";

export const handler: ApiHandler = gamesHandler(awsServices());
