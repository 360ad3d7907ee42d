// The panels beside the felt, or below it on a phone.

export const aboutGame = {
  title: "This game",
  resume: "Play for yourself again",
  endHoliday: "End your holiday",
  away: "Let the service play for you",
  resign: "Resign",
  askResign: "Resign? Your side loses the game.",
  profiles: "Profiles:",
  fixture: <T>(link: (text: string) => T): (string | T)[] => [
    "This game is a fixture of ",
    link("a league"),
    ".",
  ],
  watchLink: "Anyone can watch with this link",
  replay:
    "Replay a hand with all cards open, review its moves, and check that it was dealt fairly:",
  replayAfter: (reveal: "hand" | "game"): string =>
    `When the ${reveal} is over, you can replay it with all cards open.`,
};

export const gameReview = {
  open: "Review",
  title: "Your costliest decisions",
  offer:
    "The strong bot can go through your moves, knowing only what you knew, and point to the three that cost most. A long game takes some minutes.",
  start: "Find them",
};

export const tableStory = {
  soFar: "So far",
  since: "Since your last move",
  earlier: "Show the earlier moves too",
  happened: "What happened",
};

export const tableTalk = {
  title: "Table talk",
  label: "What was said",
  empty: "Partners may advise each other. Everyone hears it.",
  field: "Say something",
  say: "Say",
  sending: "Sending…",
  again: <T>(remarks: T): (string | T)[] => ["Press Say to send again: ", remarks],
  block: "Block…",
  blockTitle: "Block someone",
  done: "Done",
};
