/** The answers to a typed line. */
export const playReplies = {
  unknown: "That is not a move or a command. Type help to see them.",
  notYourTurn: "It is not your turn.",
  notHeld: (card: string): string => `You do not hold ${card}.`,
  devilMayNotLead: "The Devil may not lead the first trick.",
  chooseFrom: (moves: string): string => `Choose from: ${moves}`,
  typedEarly: (line: string): string =>
    `"${line}" was typed before this position was shown, so it is not played.`,
  movedOn: "The game moved on first, so that was not played.",
  noAnswer: "No answer. If that does not show once the server is back, type it again.",
  nothingToSay: "Put your words after it: say hello",
  confirmResign: "That loses the game for your team. If you mean it, type: resign now",
  hint: (advice: string): string => `Hint: ${advice}`,
  staleHint: "The game has moved on. Ask again.",
  chance: (percent: number): string =>
    `Against the strong bot, your chance of winning this hand is about ${percent}%.`,
};
