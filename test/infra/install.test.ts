import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { read, scratchFolder } from "../support/files.ts";

const LOCK = {
  packages: {
    "": {},
    "node_modules/zod": { version: "2" },
    "node_modules/fsevents": { version: "1", optional: true },
  },
};
const FINISHED = { "node_modules/.package-lock.json": LOCK };
const zod = (version) => ({ "node_modules/zod/package.json": { version } });

/** Runs the script in a checkout with these files, beside an npm that only says how it was called. */
function install(files, npmExit = 0) {
  const root = scratchFolder();
  for (const [path, content] of Object.entries({
    "package.json": { type: "module" },
    "package-lock.json": LOCK,
    "infra/scripts/install.js": read("infra/scripts/install.js"),
    "bin/npm": `#!/bin/sh\necho "npm $*"\nexit ${npmExit}\n`,
    ...files,
  })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(
      join(root, path),
      typeof content === "string" ? content : JSON.stringify(content),
      { mode: 0o755 },
    );
  }
  const env = { PATH: join(root, "bin") + delimiter + process.env.PATH };
  return spawnSync(process.execPath, [join(root, "infra/scripts/install.js")], {
    env,
    encoding: "utf8",
  });
}

test.each([
  ["a fresh clone", {}],
  ["an install that was cut short", zod("2")],
  ["a missing package", FINISHED],
  ["an outdated package", { ...FINISHED, ...zod("1") }],
])("%s is installed from the lockfile", (_, files) => {
  expect(install(files)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("npm ci --include=dev"),
  });
});

test("a whole install is left alone, and a failed one stops the command", () => {
  expect(install({ ...FINISHED, ...zod("2") })).toMatchObject({ status: 0, stderr: "" });
  expect(install({}, 3).status).toBe(3);
});
