import { expect, test } from "vitest";
import { download } from "../../clients/cli/download.ts";
import { parseGameUrl } from "../../clients/cli/game-url.ts";
import { fakeServer, karnoffel } from "../support/command.ts";
import { readLines } from "../support/files.ts";

const LOG = readLines("test/vectors/game-stakes-4.jsonl");
const PATH = `/v1/games/${LOG[0].data.game}`;
const TOKEN = "the-secret-token";

const from = ({ address }, patience) => download(parseGameUrl(address + PATH), TOKEN, patience);
const failure = (code, words) => ({ code, message: expect.stringContaining(words) });
const afterOf = ({ url }) => Number(/after=(\d+)/.exec(url)[1]);
const redirect = (response, location) => void response.writeHead(307, { location }).end();

function paged(request) {
  const after = afterOf(request);
  const next = after + 50 < LOG.length ? after + 50 : null;
  return { events: LOG.slice(after, after + 50), names: { [`p${after}`]: "Anna" }, next };
}

test.each([
  ["/v1/games/g-1", ""],
  ["/v1/games/g-1/", ""],
  ["/v1/games/g-1?invite=x", ""],
  ["/v1/games/g-1/events/?after=9&limit=1", ""],
  ["/prod/cards/v1/games/g-1/events", "/prod/cards"],
  ["/#/games/g-1", ""],
  ["/prod/#/games/g-1?invite=x", "/prod"],
  ["/prod#/games/g-1/", "/prod"],
  ["/#/games/g-1/hands/3", ""],
  ["/v1/games/g-1/hands/3", ""],
])("%s is a game's URL", (path, prefix) => {
  const { id, events } = parseGameUrl(`https://cards.example.org${path}`);
  expect([id, events.href]).toEqual([
    "g-1",
    `https://cards.example.org${prefix}/v1/games/g-1/events`,
  ]);
});

test.each([
  "https://cards.example.org",
  "https://cards.example.org/v1/games/",
  "https://cards.example.org/#/games/..",
  "https://anna:secret@cards.example.org/v1/games/g",
  "file:///v1/games/g",
  "http://",
])("%s is not", (url) => {
  expect(() => parseGameUrl(url)).toThrow(expect.objectContaining({ code: "usage" }));
});

test("every page is read, with its names", async () => {
  const server = await fakeServer(paged);
  const { events, names } = await from(server);
  expect(events).toEqual(LOG);
  expect(server.asked.length).toBeGreaterThan(1);
  expect(Object.keys(names)).toEqual(server.asked.map((request) => `p${afterOf(request)}`));
});

test.each([
  ["stays on one page", { events: LOG.slice(0, 5), next: 5 }, "no further than event 5"],
  ["promises more and sends none", { events: [], next: 5 }, "no further than event 0"],
  ["sends a web page", "<html>", "a page of events"],
  ["sends no next", { events: LOG }, "a page of events"],
  [
    "sends another game",
    { events: [{ ...LOG[0], data: { game: "x" } }], next: null },
    "another game",
  ],
])("a server that %s is given up on", async (_, reply, words) => {
  await expect(from(await fakeServer(() => reply))).rejects.toMatchObject(
    failure("unreadable", words),
  );
});

test("the size limit counts every page together", async () => {
  const padding = " ".repeat(24 * 2 ** 20);
  const server = await fakeServer(
    (request) => JSON.stringify({ events: [LOG[0]], next: afterOf(request) + 1 }) + padding,
  );
  await expect(from(server)).rejects.toMatchObject(failure("unreadable", "over 64 MiB"));
  expect(server.asked).toHaveLength(3);
});

test.each([
  ["never answers", () => {}, { pageMillis: 50 }],
  ["stops in mid-reply", (_, response) => void response.write("{"), { pageMillis: 50 }],
  [
    "pages for ever",
    (request) => ({ events: [LOG[0]], next: afterOf(request) + 1 }),
    { totalMillis: 50 },
  ],
])("a server that %s is not waited for", async (_, answer, limit) => {
  const patience = { pageMillis: 1e6, totalMillis: 1e6, ...limit };
  await expect(from(await fakeServer(answer), patience)).rejects.toMatchObject(
    failure("unreachable", "too long"),
  );
});

test("the token follows a redirect within its origin, and no further", async () => {
  const other = await fakeServer((_, response) => void response.writeHead(404).end());
  const server = await fakeServer(({ url }, response) =>
    redirect(response, url.startsWith("/moved") ? other.address + url : `/moved${url}`),
  );
  await expect(from(server)).rejects.toMatchObject(failure("refused", "does not follow"));
  expect([...server.asked, ...other.asked].map(({ authorization }) => authorization)).toEqual([
    `Bearer ${TOKEN}`,
    `Bearer ${TOKEN}`,
    undefined,
  ]);
});

test("a refusal, a malformed token and a dead server exit with 2, and never show the token", async () => {
  const server = await fakeServer(({ headers }, response) => {
    response.statusCode = 401;
    return { detail: `\u001b[2JWho is ${headers.authorization}?` };
  });
  async function expectNoVerdict(KARNOFFEL_TOKEN, words) {
    const ended = await karnoffel(["verify", server.address + PATH], { env: { KARNOFFEL_TOKEN } });
    expect(ended).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(words) });
    expect(ended.stderr).not.toContain(TOKEN);
  }
  await expectNoVerdict(TOKEN, '401: "[2JWho is Bearer …?"');
  await expectNoVerdict(`${TOKEN}\nmore`, "is not a token");
  server.stop();
  await expectNoVerdict(TOKEN, "cannot be reached (ECONNREFUSED)");
});
