export { tableCast } from "./cast.ts";
export { closedTable } from "./closed.ts";
export { controls, planSheet, turnPrompt } from "./controls.ts";
export { felt, orderChart } from "./felt.ts";
export { gameEnding, narration } from "./narration.ts";
export { tableNews } from "./news.ts";
export { aboutGame, gameReview, tableStory, tableTalk } from "./panels.ts";
export { evidence, fairness, handReplay } from "./replay.ts";
export { fullTable, sitters, waitingRoom } from "./room.ts";
