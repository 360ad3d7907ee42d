import { Failure } from "./failure.ts";

/** If npm swallowed one of these, we would silently skip a check, reveal cards or act on the wrong thing. */
const CRITICAL_FLAGS = [
  "head",
  "commitment",
  "cut",
  "cuts",
  "receipt",
  "public",
  "data",
  "log-table",
  "main-table",
  "back",
  "device",
  "others",
  "forget",
  "seat",
  "hand",
];

/** Makes `npm run karnoffel` in a checkout behave as the installed command does. */
export function allowForNpmRun(): void {
  const { npm_package_name, npm_lifecycle_event, INIT_CWD } = process.env;
  if (npm_package_name !== "karnoffel" || npm_lifecycle_event !== "karnoffel") return;

  // npm moves to the checkout's root, but a relative path means the folder where it was typed.
  if (INIT_CWD !== undefined) process.chdir(INIT_CWD);

  const kept = CRITICAL_FLAGS.find((flag) => `npm_config_${flag.replace("-", "_")}` in process.env);
  if (kept === undefined) return;
  throw new Failure(
    "usage",
    `npm kept --${kept} for itself. Put -- before the command: npm run -s karnoffel -- verify …`,
  );
}
