import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { read, scratchFolder } from "./support/files.ts";
import { startServer } from "./support/server.ts";

test("the README's commands play a game to its end", async () => {
  const commands = /Play a game.*?```sh\n(.*?)```/s.exec(read("README.md"))[1];
  const { address } = await startServer("--data", scratchFolder());
  const { stdout, stderr } = await promisify(execFile)(
    "bash",
    ["-euo", "pipefail", "-c", commands],
    {
      env: { ...process.env, KARNOFFEL_URL: address, no_proxy: "127.0.0.1" },
    },
  );

  const [you, ...moves] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const score = moves.pop();
  expect(stderr).toBe("");
  expect(you.cards).toHaveLength(2);
  expect(moves.map(({ type }) => type).join(" ")).toMatch(/^pass pass pass( play){6,8}$/);
  expect(score.sort()).toEqual([0, 4]);
});
