import { playersHandler } from "../api/players.ts";
import type { ApiHandler } from "../http/handler.ts";
import { awsServices } from "./aws-services.ts";

export const handler: ApiHandler = playersHandler(awsServices());
