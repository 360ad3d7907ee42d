// Installs the packages if any is missing or out of date, so that `npm start` and `npm test` need
// no set-up. It runs before anything is installed, hence plain JavaScript and no imports but Node's.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const ROOT = new URL("../../", import.meta.url);

/**
 * @param {string} path
 * @returns {{ version?: string, packages?: Record<string, { version: string, optional?: boolean }> }}
 */
function readJson(path) {
  try {
    return JSON.parse(readFileSync(new URL(path, ROOT), "utf8"));
  } catch {
    return {};
  }
}

/** @returns {boolean} */
function isInstalled() {
  const wanted = Object.entries(readJson("package-lock.json").packages ?? {});
  // npm writes this file last, so an install that was cut short has none.
  const installed = readJson("node_modules/.package-lock.json").packages;
  if (installed === undefined) return false;
  return wanted.every(
    ([path, { version, optional }]) =>
      path === "" || optional || readJson(`${path}/package.json`).version === version,
  );
}

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  process.stderr.write(`Karnöffel needs Node 20.19 or later, and this is ${process.version}.\n`);
  process.exitCode = 1;
} else if (!isInstalled()) {
  process.stderr.write("Installing packages. This happens once.\n");
  const { status } = spawnSync("npm ci --include=dev --no-audit", {
    cwd: ROOT,
    shell: true,
    stdio: ["ignore", process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}
