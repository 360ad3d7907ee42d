import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { UnreadableLog } from "../../domain/audit/read-log.ts";
import { COULD_NOT, Failure } from "./failure.ts";
import { allowForNpmRun } from "./npm-run.ts";
import { sharedWords } from "./shared-words.ts";
import { jsonLine, print, printStderr, watchOutput } from "./terminal.ts";

const HELP = `
Examples:
  karnoffel play
  karnoffel play 'https://cards.example.org/#/games/GAME?invite=INVITE'
  karnoffel new --server https://cards.example.org --players 2 --clock 1d --name Anna
  karnoffel games --watch
  karnoffel serve
  karnoffel verify https://cards.example.org/v1/games/GAME
  karnoffel export https://cards.example.org/v1/games/GAME --output game.jsonl
  karnoffel verify game.jsonl --json
  karnoffel review game.jsonl --seat 0
  karnoffel backup monday.jsonl

Exit codes:
  0  done; for verify, the log holds
  1  the log does not hold; serve cannot start; some games were refused or are damaged
  2  wrong usage, or a file or server that cannot be read or written
  3  the log is newer than this verifier: upgrade`;

/** Runs the command that was asked for. They all share one way to fail and to give help. */
export async function runProgram(commands: readonly Command[]): Promise<void> {
  watchOutput();
  // By the package's name, since the relative path differs between a checkout and a build.
  const { version } = createRequire(import.meta.url)("karnoffel/package.json");
  const program = new Command("karnoffel")
    .description("Karnöffel, the card game of 1426: play it, serve it, and check that it was fair.")
    .version(version)
    .addHelpText("after", HELP)
    .commandsGroup("Help:")
    .helpCommand(true)
    // With its arguments, each command would take two lines of the list.
    .configureHelp({ subcommandTerm: (command) => command.name() })
    // Without this, a cut such as "-V" would be taken for the program's own flag.
    .enablePositionalOptions()
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  for (const command of commands) program.addCommand(command);

  let running = program;
  for (const command of withDescendants(program)) {
    // commander copies settings only to the subcommands that it creates itself.
    if (command.parent !== null) command.copyInheritedSettings(command.parent);
    command.hook("preSubcommand", (_, subcommand) => {
      running = subcommand;
    });
  }
  try {
    allowForNpmRun();
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return;
    report(failureOf(error, running));
  }
}

function withDescendants(command: Command): Command[] {
  return [command, ...command.commands.flatMap(withDescendants)];
}

function pathOf(command: Command): string {
  return command.parent === null ? command.name() : `${pathOf(command.parent)} ${command.name()}`;
}

function failureOf(error: unknown, command: Command): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof UnreadableLog) {
    return new Failure("unreadable", sharedWords.logTrouble.notALog(error.message));
  }
  if (error instanceof CommanderError) {
    const mistake = mistakeOf(error, command);
    return new Failure("usage", `${mistake.replaceAll("\n", " ")} (see ${pathOf(command)} --help)`);
  }
  if (error instanceof Error) for (const line of error.stack?.split("\n") ?? []) printStderr(line);
  return new Failure("internal", `This is a bug in karnoffel. Please report it: ${error}`);
}

function mistakeOf({ code, message }: CommanderError, command: Command): string {
  if (code === "commander.help") return "error: name a command";
  const names = command.commands.map((one) => one.name());
  // A command that also runs alone takes a mistyped subcommand for an argument.
  const isUnknown =
    code === "commander.excessArguments" && command.registeredArguments.length === 0;
  return isUnknown && names.length > 0
    ? `error: unknown command. It must be one of ${names.join(", ")}.`
    : message;
}

function report({ code, message }: Failure): void {
  // From the raw arguments, since a usage error may come before commander reaches the flag.
  if (process.argv.includes("--json")) print([jsonLine({ error: { code, message } })]);
  else printStderr(message);
  process.exitCode = COULD_NOT;
}
