import { fork } from "node:child_process";
import { Command } from "commander";
import { isDuel } from "../../../domain/bots/duel/duel.ts";
import { BATCH } from "../../../domain/bots/strong/race.ts";
import { range } from "../../../domain/lists.ts";
import { settingFaults } from "../../../domain/rules/setting-faults.ts";
import { CHOICES, resolveSettings } from "../../../domain/rules/settings.ts";
import { GUESSES, RESPONSES } from "./best-response.ts";
import { CONTESTANTS, type Name } from "./contestants.ts";
import { mean, percentile, winRate } from "./figures.ts";
import type { Match, Tally } from "./match.ts";
import { choice, even, whole } from "./options.ts";
import { POLICIES } from "./policies.ts";

const NAMES = Object.keys(CONTESTANTS);
const HEADINGS = ["Bot", "Against", "Players", "Games", "Won", "95% interval", "Mean ms", "p99 ms"];
const WIDTHS = [15, 15, 7, 5, 6, 13, 7, 6];

const program = new Command("npm run arena --")
  .description("Plays one bot against others. Each deal is played twice, with the seats swapped.")
  .addOption(
    choice("--bot <name>", "the bot to measure", [...NAMES, ...Object.keys(RESPONSES)]).default(
      "strong",
    ),
  )
  .addOption(choice("--against <names...>", "its opponents", NAMES).default(["casual"], "casual"))
  .addOption(choice("--players <n...>", "table sizes", CHOICES.players).default(["2", "4"], "2 4"))
  .addOption(choice("--rules <name>", "the rule set", CHOICES.rules).default("stakes"))
  .addOption(choice("--deal <name>", "the deal, if not the rule set's own", CHOICES.deal))
  .option("--target <points>", "the score that wins (default: 101, or 5 under plain)", whole)
  .option("--games <n>", "games in each pairing, an even number", even, 100)
  .option(
    "--guesses <n>",
    "the most that best-response or best-bets makes for a move",
    whole,
    GUESSES,
  )
  .option("--seed <text>", "fixes every deal and move", "arena")
  .option("--jobs <n>", "processes to play in; the games won do not depend on it", whole, 1)
  .addHelpText(
    "after",
    `
best-response knows its opponent's policy, but not its cards or seeds.
best-bets is the same in the bets, and plays its cards as strong does.
leaky is strong with a planted leak. These three play only two-player stakes.
search is strong's search, which strong itself uses at every other table.
always-raise, never-surrender and never-raise are casual with that one habit changed.
Times are the CPU milliseconds that --bot took for a move.

Examples:
  npm run arena -- --bot casual --against random --games 400
  npm run arena -- --bot best-response --against strong leaky --jobs 2
  npm run arena -- --against casual always-raise --players 4 --jobs 2`,
  )
  .showHelpAfterError("Add --help to see the options.")
  .parse();

function inJob(match: Match, pairs: number[]): Promise<Tally> {
  return new Promise((resolve, reject) => {
    const job = fork(new URL("job.ts", import.meta.url));
    job.once("message", resolve).once("error", reject);
    job.once("close", (code) => reject(new Error(`A job ended with code ${code} and no result`)));
    job.send({ match, pairs });
  });
}

async function play(match: Match, games: number, jobs: number): Promise<Tally> {
  const shares = range(Math.min(jobs, games / 2)).map((job) =>
    range(games / 2).filter((pair) => pair % jobs === job),
  );
  const tallies = await Promise.all(shares.map((pairs) => inJob(match, pairs)));
  return {
    wins: tallies.flatMap(({ wins }) => wins),
    millis: tallies.flatMap(({ millis }) => millis),
  };
}

function printRow(cells: readonly (string | number)[]): void {
  const padded = cells.map((cell, column) => String(cell).padEnd(WIDTHS[column]));
  process.stdout.write(`| ${padded.join(" | ")} |\n`);
}

const { bot, against, rules, deal, target, games, guesses, seed, jobs } = program.opts();
const duelist = [bot, ...against].find((name) => name in RESPONSES || name === "leaky");
const chosen = program.getOptionValueSource("players") !== "default";
const players: number[] = duelist && !chosen ? [2] : program.opts().players.map(Number);
const settings = resolveSettings({ rules, deal, target });
for (const { field, message } of settingFaults(settings)) {
  program.error(`error: --${field}: ${message}`);
}
if (duelist && !players.every((size) => isDuel({ ...settings, players: size }))) {
  program.error(`error: ${duelist} plays only with --players 2 and --rules stakes`);
}
if (bot in RESPONSES && !against.every((name) => name in POLICIES)) {
  program.error(`error: ${bot} knows the policies of ${Object.keys(POLICIES).join(", ")} only`);
}
if (guesses < BATCH) program.error(`error: --guesses: Give at least ${BATCH}.`);

process.stdout.write(`${rules} to ${settings.target}, ${settings.deal}, seed "${seed}"\n\n`);
printRow(HEADINGS);
printRow(WIDTHS.map((width) => "-".repeat(width)));
for (const opponent of against as Name[]) {
  for (const size of players) {
    const match: Match = {
      bots: [bot, opponent],
      settings: { ...settings, players: size },
      seed,
      guesses,
    };
    const { wins, millis } = await play(match, games, jobs);
    const { rate, low, high } = winRate(wins);
    const [won, from, to] = [rate, low, high].map((share) => (100 * share).toFixed(1));
    const times = [mean(millis), percentile(millis, 0.99)].map((time) => time.toFixed(2));
    printRow([bot, opponent, size, games, `${won}%`, `${from} to ${to}`, ...times]);
  }
}
