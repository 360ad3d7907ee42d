/** What a game's page tells the player, mostly in a notice over the felt. */
export const tableNews = {
  close: "Close the notice",
  fetching: "Fetching the table…",
  offline: "The connection is lost. Nothing is lost with it: this page keeps trying.",
  tooLate: "The game moved on before your move arrived, so it was not made.",
  newer:
    "This game is newer than this page, which cannot replay or verify it. Reload to update the page.",
  thinking: "Thinking about a hint. You need not wait for it.",
  chance: (percent: number): string =>
    `Chance of winning this hand against the strong bot: ${percent}%.`,
  otherCards: "Each other card",
  allCards: "Each of your cards",
  rematch: <T>(name: T, rated: boolean): (string | T)[] => [
    name,
    ` asks for a ${rated ? "rated " : ""}rematch.`,
  ],
  acceptKey: "Accept the new key",
  askKey: "Accept it only if whoever runs this service has told you why it changed. Accept?",
  keyAccepted: "You have accepted the new key, but this game's receipts are by the old one.",
};
