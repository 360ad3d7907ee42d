import { type StreamHandler, streamHandler } from "../stream/handler.ts";
import { awsServices } from "./aws-services.ts";

export const handler: StreamHandler = streamHandler(awsServices());
