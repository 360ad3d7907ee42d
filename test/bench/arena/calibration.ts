// Run: node --import tsx test/bench/arena/calibration.ts --help
import { Command } from "commander";
import { range } from "../../../domain/lists.ts";
import { CHOICES } from "../../../domain/rules/settings.ts";
import { BANDS, bandError, type Forecast, forecastsOf } from "./forecasts.ts";
import { choice, whole } from "./options.ts";

const { players, rules, deal, hands, every, seed } = new Command("calibration.ts")
  .description("Compares the chances that hints give with how the hands end, among strong bots.")
  .addOption(choice("--players <n...>", "table sizes", CHOICES.players).default(["2", "4"], "2 4"))
  .addOption(choice("--rules <name>", "the rule set", CHOICES.rules).default("stakes"))
  .addOption(choice("--deal <name>", "the deal, if not the rule set's own", CHOICES.deal))
  .option("--hands <n>", "at least this many at each table", whole, 2000)
  .option("--every <n>", "ask for a hint at every nth move", whole, 3)
  .option("--seed <text>", "fixes every deal and move", "arena")
  .parse()
  .opts();

/** Opposite errors in the bets and the cards could cancel. */
const PARTS: Record<string, (forecast: Forecast) => boolean> = {
  all: () => true,
  bets: ({ isBet }) => isBet,
  cards: ({ isBet }) => !isBet,
};

const printRow = (cells: readonly unknown[]) => process.stdout.write(`| ${cells.join(" | ")} |\n`);
const points = (share: number): string => (100 * share).toFixed(1);

process.stdout.write(`${rules}, seed "${seed}": points too hopeful, with the 95% margin\n\n`);
const bands = range(BANDS).map((band) => `${(100 * band) / BANDS}–${(100 * (band + 1)) / BANDS}%`);
printRow(["Players", "Hands", "Hints for", ...bands]);
printRow(range(BANDS + 3).map(() => "---"));
for (const size of players.map(Number)) {
  const played: Forecast[][] = [];
  for (let game = 0; played.length < hands; game++) {
    played.push(...forecastsOf({ players: size, rules, deal }, `${seed} ${game}`, every));
  }
  for (const [name, counts] of Object.entries(rules === "plain" ? { cards: PARTS.cards } : PARTS)) {
    const part = played.map((forecasts) => forecasts.filter(counts));
    const cells = range(BANDS)
      .map((band) => bandError(part, band))
      .map(({ error, margin }) => `${points(error)} ± ${points(margin)}`);
    printRow([size, played.length, name, ...cells]);
  }
}
