import { infoHandler } from "../api/info.ts";
import type { ApiHandler } from "../http/handler.ts";
import { awsServices } from "./aws-services.ts";

export const handler: ApiHandler = infoHandler(awsServices());
