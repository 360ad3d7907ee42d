export * as api from "./api/index.ts";
export * from "./game.ts";
export * as notices from "./notices/index.ts";
export * as terminal from "./terminal.ts";
export * as lesson from "./web/lesson.ts";
export * as reviewPanels from "./web/table/review.ts";
export * as web from "./web.ts";
