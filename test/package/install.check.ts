import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { Client, overHttp, playOn, startGame } from "../support/client.ts";
import { run, serving } from "../support/command.ts";
import { expectToPlayAll } from "../support/example.ts";
import { ROOT, read, scratchFolder } from "../support/files.ts";
import { expectAClub } from "./club.ts";

const { version, devDependencies } = JSON.parse(read("package.json"));
const TSC = [join(ROOT, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext"];

/** Every value that the package promises. A name may be added, but never removed. */
const EXPORTS =
  `MOST_LOG_BYTES PACK UnreadableLog cardInfo createGame decide deckOf eventHash eventView
  isRejection legalActions parseCard readLog replay sealOf trickWinner verifyLog view`.split(/\s+/);
const CLIENT_EXPORTS = ["ApiError", "TableSession", "connect", "followInbox", "unwrap"];

async function succeed(command, cwd, env) {
  const { code, stdout, stderr } = await run(command, { cwd, env });
  expect(code, `${command.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

async function tarball() {
  const folder = scratchFolder();
  await succeed(["npm", "pack", "--pack-destination", folder], ROOT);
  return join(folder, `karnoffel-${version}.tgz`);
}

/** A repository of the working tree as it stands, so that uncommitted work is what is tested. */
async function gitUrl() {
  const folder = scratchFolder();
  const listed = await succeed(["git", "ls-files", "-z", "-co", "--exclude-standard"], ROOT);
  for (const path of listed.split("\0").filter((path) => path && existsSync(join(ROOT, path)))) {
    cpSync(join(ROOT, path), join(folder, path));
  }
  const git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"];
  for (const step of ["init", "add .", "commit --no-gpg-sign -m Test"]) {
    await succeed([...git, ...step.split(" ")], folder);
  }
  return `git+${pathToFileURL(folder)}`;
}

function expectNoDevTools(project) {
  const lock = JSON.parse(readFileSync(join(project, "package-lock.json"), "utf8"));
  const installed = Object.keys(lock.packages).map((path) => path.split("node_modules/").at(-1));
  expect(installed).toContain("dynalite");
  // We use these only in development, but openapi3-ts and the SDK need them to run.
  const needed = ["yaml", "@aws-sdk/credential-provider-env"];
  const tools = Object.keys(devDependencies).filter((name) => !needed.includes(name));
  expect(installed.filter((name) => tools.includes(name))).toEqual([]);
  const shipped = readdirSync(join(project, "node_modules/karnoffel"), { recursive: true });
  expect(shipped.filter((path) => /^(test|dist.infra.aws)/.test(path))).toEqual([]);
}

async function expectATypedClient(project, address) {
  writeFileSync(join(project, "player.ts"), read("test/package/player.ts"));
  const wrong =
    'import { connect } from "karnoffel/client";\nconnect("").GET("/v1/me").then(({ data }) => data?.age);\n';
  writeFileSync(join(project, "wrong.ts"), wrong);
  const { stdout } = await run([...TSC, "player.ts", "wrong.ts"], { cwd: project });
  expect(stdout).toMatch(/^wrong\.ts\(2,\d+\): error TS2339: Property 'age'.*\n$/);

  const script = `
    import * as client from "karnoffel/client";
    import { playABot } from "./player.js";
    console.log(JSON.stringify([Object.keys(client), await playABot("${address}")]));`;
  const printed = await succeed([process.execPath, "--input-type=module", "-e", script], project);
  expect(JSON.parse(printed)).toEqual([CLIENT_EXPORTS, ["finished", "holds", true]]);
}

async function expectAGameThatVerifies(project) {
  const bin = join(project, "node_modules/.bin/karnoffel");
  expect(await succeed([bin, "--version"], project)).toBe(`${version}\n`);
  const server = await serving([bin], [], { cwd: project });
  const api = new Client(overHttp(server.address));
  expect((await api.get("/openapi.yaml")).body).toBe(read("openapi.yaml"));
  const game = await startGame(api, { players: 4, target: 11 });
  const { status, head } = await playOn(game);
  expect(status).toBe("finished");

  // These come from files that nothing imports: the built pages, and the process that searches.
  expect((await api.get("/table.en.js")).body).toContain("Play against bots");
  expect((await api.get("/docs/swagger-ui-bundle.js")).body).toContain("SwaggerUIBundle");
  const hinted = await startGame(api, { players: 2, hints: true });
  expect((await hinted.foreman.get(`/v1/games/${hinted.id}/hint`)).status).toBe(200);

  await expectATypedClient(project, server.address);
  const example = join(project, "node_modules/karnoffel/clients/examples/play-all.js");
  await expectToPlayAll([process.execPath, example], server.address, project);

  const env = { KARNOFFEL_TOKEN: game.foreman.player.token };
  const url = `${server.address}/v1/games/${game.id}`;
  await succeed([bin, "export", url, "--output", "game.jsonl", "--receipt"], project, env);
  const { receiptKey } = (await api.get("/v1/service")).body;
  server.child.kill();
  expect(await server.ended).toMatchObject({ code: 0, stderr: "" });
  const proof = ["--head", head, "--receipt", "game.receipt", "--key", receiptKey];
  const report = await succeed([bin, "verify", "game.jsonl", ...proof, "--json"], project);
  expect(JSON.parse(report)).toMatchObject({ verdict: "holds", head, game: { status } });

  const review = await succeed([bin, "review", "game.jsonl", "--hand", "1", "--json"], project);
  const { player, hands } = JSON.parse(review);
  expect([player.id, hands.length]).toEqual([game.foreman.id, 1]);
  expect(hands[0].decisions[0]).toMatchObject({ move: { type: "pass" }, loss: expect.any(Number) });
}

async function expectATypedLibrary(project) {
  writeFileSync(join(project, "consumer.ts"), read("test/package/consumer.ts"));
  const wrong = 'import { cardInfo } from "karnoffel";\ncardInfo("AH", "H");\n';
  writeFileSync(join(project, "wrong.ts"), wrong);
  const { stdout } = await run([...TSC, "consumer.ts", "wrong.ts"], { cwd: project });
  // There are no aces, and that is the only error.
  expect(stdout).toMatch(/^wrong\.ts\(2,10\): error TS2345: Argument of type '"AH"'.*\n$/);

  const script = `
    import * as karnoffel from "karnoffel";
    import { results } from "./consumer.js";
    console.log(JSON.stringify([Object.keys(karnoffel), results]));`;
  const printed = await succeed([process.execPath, "--input-type=module", "-e", script], project);
  expect(JSON.parse(printed)).toEqual([EXPORTS, ["playing", "holds", "holds", 3]]);
}

test.each([
  ["npm pack", tarball],
  ["a git URL", gitUrl],
])("installed from %s, it plays, verifies and imports", { timeout: 900_000 }, async (_, source) => {
  const project = scratchFolder();
  writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
  await succeed(["npm", "install", "--no-audit", "--prefer-offline", await source()], project);
  expectNoDevTools(project);
  await expectAGameThatVerifies(project);
  await expectAClub(project, version);
  await expectATypedLibrary(project);
});

test("the lockfile names no registry", () => {
  expect(read("package-lock.json")).not.toContain('"resolved"');
});
