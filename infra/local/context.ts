import { randomUUID } from "node:crypto";
import type { Context } from "aws-lambda";
import { FUNCTION_TIMEOUT_SECONDS } from "../limits.ts";

/** What Lambda hands a handler beside its event. */
export function lambdaContext(functionName: string): Context {
  const deadline = Date.now() + FUNCTION_TIMEOUT_SECONDS * 1000;
  const retired = (): never => {
    throw new Error("Handlers are async, and never call back");
  };
  return {
    functionName,
    functionVersion: "$LATEST",
    invokedFunctionArn: `arn:aws:lambda:local:000000000000:function:${functionName}`,
    memoryLimitInMB: "0",
    awsRequestId: randomUUID(),
    logGroupName: functionName,
    logStreamName: "local",
    callbackWaitsForEmptyEventLoop: false,
    getRemainingTimeInMillis: () => deadline - Date.now(),
    done: retired,
    fail: retired,
    succeed: retired,
  };
}
