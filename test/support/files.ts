import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

export const read = (path) => readFileSync(join(ROOT, path), "utf8");

export const readLines = (path) =>
  read(path)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export function scratchFolder(onFinished = onTestFinished) {
  const folder = mkdtempSync(join(tmpdir(), "karnoffel-"));
  onFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
