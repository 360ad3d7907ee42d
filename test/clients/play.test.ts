import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { parseLine } from "../../clients/cli/play/parse-line.ts";
import { bets, ok, startGame } from "../support/client.ts";
import { fakeServer, lastLine } from "../support/command.ts";
import { longTest } from "../support/counts.ts";
import { scratchFolder } from "../support/files.ts";
import { liveProxy } from "../support/live-proxy.ts";
import { FIRST_CHOICES, user } from "../support/player.ts";
import { startServer } from "../support/server.ts";

const serve = (...flags) => startServer("--data", join(scratchFolder(), "data"), ...flags);
const modeOf = (path) => statSync(path).mode & 0o777;

/** Stands before a server. `meddle` may change a reply's text, or give null to lose the reply. */
async function proxy({ address }, meddle) {
  const statuses = [];
  async function forward(request, response) {
    const { method, url } = request;
    const { host: _, connection: __, ...headers } = request.headers;
    const body = (await text(request)) || undefined;
    const reply = await fetch(address + url, { method, headers, body });
    statuses.push(reply.status);
    const said = meddle(request, await reply.text());
    if (said === null) response.destroy();
    else response.writeHead(reply.status, { etag: reply.headers.get("etag") ?? "" }).end(said);
  }
  const front = await fakeServer((request, response) => {
    forward(request, response).catch(() => response.destroy());
  });
  return { ...front, statuses };
}

test("a game against bots survives Ctrl-C, keeps out a second play, and is verified", async () => {
  const anna = user();
  const first = anna.sit(["--players", "2", "--rules", "plain", "--target", "1"]);
  first.type("hint\norder\n99\n1\n");
  await first.sees(/Hint: .*Karnöffel .*Choose from: 1\).*You (lead|play) /s);
  const second = await anna.run(["play"]);
  expect([second.code, second.stderr]).toEqual([2, expect.stringContaining("Another karnoffel")]);
  first.child.kill("SIGINT");
  expect(await first.ended).toMatchObject({ code: 0, stderr: "" });

  const { games } = JSON.parse((await anna.run(["games", "--json"])).stdout);
  expect(games).toMatchObject([{ server: "local", settings: { turnSeconds: null } }]);
  expect(lastLine(first.printed.stdout)).toContain(games[0].command);

  const { code, stdout, stderr } = await anna.run(["play"], FIRST_CHOICES);
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/Going on.*Since your last move.*the trick.*win the game/s);
  expect(stdout).toMatch(/You cut last.*\nThe log holds.\n$/s);
  expect(stdout).not.toContain("\x1b");
  const [, id] = /: karnoffel review (\w+)\n/.exec(stdout);
  expect(await anna.json("review", id)).toMatchObject({ game: id, player: { bot: null } });
  expect(await anna.fails("review", "0".repeat(20))).toMatch(/neither a file nor a game/);
  const files = [...anna.files("servers"), ...anna.files("cuts")];
  expect([anna.config, ...files].map(modeOf)).toEqual([0o700, 0o600, 0o600]);

  // Another data folder has another key, which is no cause for alarm.
  const flags = ["--players", "2", "--rules", "plain", "--target", "1", "--cuts", "sealed"];
  const anew = await anna.run(["play", ...flags], "resign now\n", {
    XDG_DATA_HOME: scratchFolder(),
  });
  expect(anew.stdout).toMatch(/Nobody could have chosen.*signed this whole log/s);
  expect(anew.stdout).not.toContain("ALARM");
});

test("an invite registers and seats a newcomer, whose token and cut serve later commands", async () => {
  const { address, api } = await serve("--signup-code", "sesame");
  const host = await api.register("Hans", { signupCode: "sesame" });
  const { id, invite, head, commitment } = await host.create({ players: 2, rules: "plain" });
  const link = `${address}/#/games/${id}?invite=${invite}`;
  const anna = user();
  expect((await anna.run(["play", link])).stderr).toContain("--signup-code");

  const joined = await anna.run(["play", link, "--signup-code", "sesame", "--name", "Anna"], "");
  expect([joined.code, joined.stdout]).toEqual([0, expect.stringMatching(/Recovery code +\S+/)]);
  const { cut } = (await host.events(id)).find(({ type }) => type === "DeckCut").data;
  const note = anna.files("cuts").find((path) => path.includes(id));
  const noted = JSON.parse(readFileSync(note, "utf8"));
  expect(noted).toMatchObject({ commitment, head, cut });

  await expect.poll(async () => (await anna.run(["games"])).stdout).toMatch(/left.*with Hans/s);
  const resigned = await anna.run(["play", link], "say Good game\nresign now\n");
  expect(resigned.stdout).toMatch(/You: Good game.*You resigned.*The log holds/s);
  expect(resigned.stdout).not.toContain("Recovery code");
  expect((await anna.run(["verify", link])).stdout).toContain("It is the cut that you kept.");

  const stranger = await fakeServer(() => ({ events: [], next: null }));
  await anna.run(["export", `${stranger.address}/v1/games/${id}`]);
  expect(stranger.asked.map(({ authorization }) => authorization)).toEqual([undefined]);

  writeFileSync(note, JSON.stringify({ ...noted, commitment: "0".repeat(64) }));
  const cheated = await anna.run(["play", link]);
  expect([cheated.code, lastLine(cheated.stdout)]).toEqual([1, expect.stringMatching(/NOT HOLD/)]);

  const [login] = anna.files("servers");
  for (const [content, words] of [
    ['{"format": 1, "tok', "is damaged"],
    ['{"format": 2}', "newer karnoffel"],
    [JSON.stringify({ format: 1, server: stranger.address, token: "t" }), "named for"],
  ]) {
    writeFileSync(login, content);
    const { code, stderr } = await anna.run(["play", "--server", address]);
    expect([code, stderr]).toEqual([2, expect.stringContaining(words)]);
    expect(readFileSync(login, "utf8")).toBe(content);
  }
});

test("a lost reply doubles no move, and a server's text has no controls", async () => {
  const server = await serve();
  const game = await startGame(server.api, { players: 2 });
  let posts = 0;
  const { address } = await proxy(server, ({ method }, reply) =>
    method === "POST" && ++posts === 1 ? null : reply.replaceAll("Player ", "\\u001b[2J\\u202eP"),
  );
  const env = { KARNOFFEL_TOKEN: game.foreman.player.token };
  const { code, stdout } = await user().run(
    ["play", `${address}/v1/games/${game.id}`],
    "PASS",
    env,
  );
  expect([code, posts, await bets(game)]).toEqual([0, 2, ["pass"]]);
  expect(stdout).toContain("[2JP");
  for (const control of ["\x1b", "\u202e"]) expect(stdout).not.toContain(control);
});

test("on a terminal, a line typed ahead is not played, and with no socket waiting costs a 304", async () => {
  const server = await serve();
  const { address, statuses } = await proxy(server, (_, reply) => reply);
  const host = await server.api.register("Hans");
  const { id, invite } = await host.create({ players: 2 });
  const anna = user().sit([`${address}/#/games/${id}?invite=${invite}`], { live: true });
  await anna.sees(/What name/);
  anna.type("Anna\n");
  await anna.sees(/Your bet|Waiting for Hans/);
  await expect.poll(() => statuses).toContain(304);

  // Either way, Anna has just moved when her second line is read.
  const hostLeads = (await host.view(id)).legalActions.length > 0;
  if (hostLeads) ok(await host.act(id, { type: "raise" }));
  await anna.sees(/Your bet/);
  anna.type("1\n1\n");
  await anna.sees(/typed before this position was shown/);
  expect(await bets({ id, foreman: host })).toHaveLength(hostLeads ? 2 : 1);
  anna.child.stdin.end();
  expect((await anna.ended).code).toBe(0);
});

test("the terminal hears of a move on its socket, and reads it in one request", async () => {
  const server = await serve();
  const { address, heard, requests } = await liveProxy(server);
  const host = await server.api.register("Hans");
  const { id, invite } = await host.create({ players: 2 });
  const link = `${address}/#/games/${id}?invite=${invite}`;
  const anna = user().sit([link, "--name", "Anna"], { live: true });
  await expect.poll(() => heard[0]).toMatchObject({ type: "game", game: id });
  ok(await host.post(`/v1/games/${id}/talk`, { text: "Good luck" }));
  await anna.sees(/Good luck/);
  requests.length = 0;
  ok(await host.act(id, { type: "resign" }));
  // An open socket would keep it from exiting.
  expect(await anna.ended).toMatchObject({ code: 0, stdout: expect.stringMatching(/resigned/) });
  expect(requests.find((one) => !one.includes("/talk"))).toBe("GET /v1/games/*/events?view 200");
});

test("a game in a newer format is played from its view, and says that it cannot be verified", async () => {
  const server = await serve();
  const host = await server.api.register("Hans");
  const { id, invite } = await host.create({ players: 2 });
  // Only the log's shape matters here, so the chain may break: the deals are no longer a list.
  const { address } = await proxy(server, (_, reply) =>
    reply.replace('"format":1', '"format":99').replaceAll('"deals":', '"packets":'),
  );
  const link = `${address}/#/games/${id}?invite=${invite}`;
  const { code, stdout, stderr } = await user().run(["play", link, "--name", "Anna"], "");
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/cannot retell or verify it.*(Your bet|Waiting for Hans)/s);
});

test.each([
  [["--target", "20"], "1, 11, 21"],
  [["--players", "3"], "2, 4, 6, 8"],
  [["GAME", "--rules", "plain"], "is for a new game"],
  [["GAME", "--holiday-days", "3"], "--holiday-days is for a new game"],
  [["--holiday-days", "31"], "from 0 to 30"],
  [["--bots", "none"], "Give --server"],
  [["http://127.0.0.1:1/#/games/g?invite=i&key=8679b9"], "cut short"],
])("play %j says what to change", async (flags, words) => {
  const { code, stderr } = await user().run(["play", ...flags]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(words)]);
});

test.each([
  [" 2) ", { kind: "number", number: 2 }],
  ["play 10 of Spades\r", { kind: "move", move: { type: "play", card: "TS" } }],
  ["♥j", { kind: "move", move: { type: "play", card: "JH" } }],
  ["Fold", { kind: "move", move: { type: "surrender" } }],
  ["Say Lead the Devil", { kind: "say", text: "Lead the Devil" }],
  ["constructor", { kind: "unknown" }],
])("%j is understood", (line, parsed) => {
  expect(parseLine(line)).toEqual(parsed);
});

longTest(
  "the terminal tells of a removal, a shut table, a fresh clock and a seat that is away",
  async () => {
    const { address, api } = await serve();
    const [hans, anna] = [await api.register("Hans"), await api.register("Anna")];
    const env = { KARNOFFEL_TOKEN: anna.player.token };
    const [shut, fresh, away] = [
      await hans.create({ players: 4 }),
      await hans.create({ players: 2 }),
      await hans.create({ players: 2 }),
    ];
    for (const game of [shut, fresh, away]) await anna.join(game);
    ok(await anna.act(away.id, { type: "away" }));

    const link = `${address}/#/games/${shut.id}?invite=${shut.invite}`;
    const bert = user().sit([link, "--name", "Anna"], { live: true });
    await bert.sees(/Here: Hans, Anna \(\w+\), You/);
    ok(
      await hans.act(shut.id, { type: "remove", player: (await hans.view(shut.id)).players[2].id }),
    );
    await bert.sees(/The host removed you/);
    ok(await hans.act(shut.id, { type: "leave" }));
    expect((await user().run(["play", link])).stderr).toContain("was called off");

    const listed = async () =>
      (await user().run(["games", "--all", "--server", address], "", env)).stdout;
    await expect.poll(listed).toMatch(/YOU ARE AWAY.*Called off\n.*with Hans/s);
    expect(await listed()).toContain(": 3 days left");
  },
);
