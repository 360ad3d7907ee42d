export * from "./clients.ts";
export { review, reviewRefusals } from "./review.ts";
export * from "./terminal/commands/index.ts";
export * from "./terminal/play/index.ts";
