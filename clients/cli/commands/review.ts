import { Command } from "commander";
import { SIZE_LIMIT } from "../input.ts";
import type { LocalService } from "../local.ts";
import type { Flags } from "../review/run.ts";
import { wholeNumber } from "../typed/options.ts";

const HELP = `
Each of one seat's moves is set against the strong bot's choice, from what that seat knew then.
Only revealed hands are reviewed, and only clear losses are marked. It all runs on this machine.

The seat is your own, if the log has your face-down cards or you are its only person. A link's
log has them when you are signed in to its server, or KARNOFFEL_TOKEN is yours.
A file may be JSON Lines, a JSON array or saved {events} pages, up to ${SIZE_LIMIT}.

Examples:
  karnoffel review 'https://cards.example.org/#/games/GAME'
  karnoffel review 'https://cards.example.org/#/games/GAME/hands/3' --seat Anna
  karnoffel review game.jsonl --seat 0 --hand 3 --json

Exit codes:
  0  the review is printed
  1  the log does not hold
  2  wrong usage, a log that cannot be had or read, or no revealed hand
  3  the log's format or an event type is unknown: upgrade`;

export function reviewCommand(local: LocalService): Command {
  return new Command("review")
    .description("Find a player's costliest moves in a game.")
    .argument("<log>", "a file, a game's or replay's URL, the id of a game against bots, or -")
    .option("--seat <seat>", "a seat's number, from 0 as in verify, or its player's name or id")
    .option("--hand <number>", "only this hand, from 1 (default: a replay's, or all)", wholeNumber)
    .option("--json", "print one {game, seat, player, hands, costliest, sealedHands} object")
    .addHelpText("after", HELP)
    .action(async (source: string, flags: Flags) =>
      (await import("../review/run.ts")).review(source, flags, local),
    );
}
