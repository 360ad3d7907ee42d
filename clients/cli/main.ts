#!/usr/bin/env node
import type { Command } from "commander";
import { interruption } from "../../infra/local/interruption.ts";
import { serveCommand } from "../../infra/local/serve-command.ts";
import { opsCommands } from "../../infra/ops/commands.ts";
import { awayCommand, holidayCommand } from "./commands/absence.ts";
import { loginCommand, logoutCommand } from "./commands/account.ts";
import { gamesCommand } from "./commands/games.ts";
import { leagueCommand } from "./commands/league.ts";
import { notifyCommand } from "./commands/notify.ts";
import { peopleCommands } from "./commands/people.ts";
import { reviewCommand } from "./commands/review.ts";
import { tableCommands } from "./commands/tables.ts";
import { exportCommand } from "./export.ts";
import type { LocalService } from "./local.ts";
import { playCommand } from "./play/command.ts";
import { runProgram } from "./program.ts";
import { verifyCommand } from "./verify.ts";

const local: LocalService = async (data) => {
  const { serve } = await import("../../infra/local/serve.ts");
  const { FolderInUse } = await import("../../infra/local/data-folder.ts");
  return serve({ host: "127.0.0.1", port: 0, data }).catch((error) => {
    if (error instanceof FolderInUse) return null;
    throw error;
  });
};

function group(heading: string, ...commands: Command[]): Command[] {
  return commands.map((command) => command.helpGroup(heading));
}

// Every command is defined at each start, so one that needs the SDK imports it in its action.
await runProgram([
  ...group(
    "Playing:",
    playCommand(local, interruption),
    gamesCommand(local, interruption),
    ...tableCommands(),
  ),
  ...group("Other players:", leagueCommand(), ...peopleCommands()),
  ...group(
    "Your account:",
    loginCommand(),
    logoutCommand(),
    notifyCommand(),
    holidayCommand(),
    awayCommand(),
  ),
  ...group("Checking a game:", verifyCommand(), reviewCommand(local), exportCommand()),
  ...group(
    "Running a service:",
    serveCommand().addHelpText("after", "\nExample:\n  karnoffel serve --port 4000 --data ~/games"),
    ...opsCommands(),
  ),
]);
