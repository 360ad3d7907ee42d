import { dirname } from "node:path";
import { expect, test, vi } from "vitest";
import { saveLogin } from "../../clients/cli/home/logins.ts";
import { namedSeat } from "../../clients/cli/review/seat.ts";
import { ok, playOn, startGame } from "../support/client.ts";
import { asLines, KARNOFFEL, karnoffel, run } from "../support/command.ts";
import { copyOf, first, forged } from "../support/forgery.ts";
import { user } from "../support/player.ts";
import { useService } from "../support/service.ts";
import { Table } from "../support/table.ts";

const service = useService();

function tableAfter(moves, settings) {
  const table = new Table({ players: 2, ...settings }).fill();
  table.moves(moves);
  return table;
}

/** The Responder surrenders the whole game, which nothing can justify. */
const THROWN = tableAfter("pass raise surrender", { target: 1 });
const LOSER = first(THROWN.log.toReversed(), "BetMade").data.seat;
const IN_PLAY = tableAfter("raise surrender");

const review = (log, flags = [], env = {}) =>
  karnoffel(["review", "-", ...flags], { input: asLines(log), env });
const fails = (code, text) => ({ code, stdout: "", stderr: expect.stringMatching(text) });

test("a player's own copy gets its mistakes, a chart and the costliest decisions", async () => {
  const { code, stdout, stderr } = await review(copyOf(THROWN, LOSER));
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(new RegExp(`^Review of seat ${LOSER}: p\\d\n`));
  expect(stdout).toMatch(/^Hand 1: .* Lost 4 points by surrender\. The score is 0-4\.$/m);
  expect(stdout).toMatch(/^ {2}[▁-█]▁\n {2}B2\n {2}Betting round 2: Surrendering cost \d/m);
  expect(stdout).toMatch(/costliest decision:\n {2}1\. Hand 1, betting round 2: Surrendering.*\n$/);

  const german = await review(copyOf(THROWN, LOSER), [], { KARNOFFEL_LANGUAGE: "de" });
  expect(german.stdout).toMatch(/^Analyse von Platz.*1\. Runde 1, Bietrunde 2: Das Aussteigen/s);
});

test("--json has the documented shape", async () => {
  const { stdout } = await review(copyOf(THROWN), ["--seat", `${LOSER}`, "--json"]);
  const number = expect.any(Number);
  const moment = { phase: "betting", number: 2 };
  const decision = {
    hand: 1,
    seq: number,
    moment,
    move: { type: "surrender" },
    best: { type: expect.stringMatching(/accept|raise/) },
    afterMove: { hand: number, game: 0 },
    afterBest: { hand: number, game: number },
    loss: number,
    noise: number,
    marked: true,
  };
  const chart = [number, 0].map((chance) => ({ seq: number, chance, moment }));
  const printed = JSON.parse(stdout);
  const { trump, turningPoint } = printed.hands[0];
  const turn = { from: chart[0], to: chart[1], seq: number, moment, ownMove: decision.move };
  expect([null, { ...turn, trickTaker: null }]).toContainEqual(turningPoint);
  const [result] = THROWN.all("HandEnded");
  const hand = { hand: 1, seat: LOSER, trump, result, autoplayed: 0, chart, turningPoint };
  expect(printed).toEqual({
    game: "g",
    seat: LOSER,
    player: { id: THROWN.all("SeatsDrawn")[0].seats[LOSER], name: null, bot: null },
    hands: [{ ...hand, decisions: [decision] }],
    costliest: [decision],
    sealedHands: [],
  });
});

test("a private game's link gives your own seat, and a replay's link its hand and seat", async () => {
  const game = await startGame(service.api, { players: 2, target: 101 });
  const bets = ["pass", "raise", "surrender", "raise", "surrender"];
  await playOn(game, { moves: bets.length, choose: () => ({ type: bets.shift() }) });
  ok(await game.foreman.act(game.id, { type: "resign" }));
  const link = `${service.address}/#/games/${game.id}`;
  const anna = user();
  expect(await anna.fails("review", link)).toMatch(/For a private game/);
  const { id, token } = game.responder.player;
  vi.stubEnv("XDG_CONFIG_HOME", dirname(anna.config));
  await saveLogin({ server: service.address, token }).finally(vi.unstubAllEnvs);

  const whole = await anna.json("review", link);
  expect([whole.player.id, whole.hands.length]).toEqual([id, 3]);
  const other = await anna.json("review", `${link}/hands/2`, "--seat", game.foreman.player.name);
  expect([other.seat, other.hands]).toMatchObject([1 - whole.seat, [{ hand: 2 }]]);
  const linked = await anna.json("review", `${link}/hands/2?seat=${other.seat}&step=3`);
  expect(linked).toEqual(other);
});

test("a game in play is reviewed as far as it is revealed", async () => {
  const ask = (...flags) => review(copyOf(IN_PLAY), ["--seat", "0", ...flags]);
  expect((await ask()).stdout).toMatch(/^Hand 1: .*^Left out: 1 hand /ms);
  expect(await ask("--hand", "2")).toEqual(fails(2, /hand 2 are not revealed yet/));
  expect(await ask("--hand", "3")).toEqual(fails(2, /no hand 3\. The last is hand 2/));
  expect(await review(copyOf(tableAfter("pass")))).toEqual(fails(2, /once a hand has ended/));
  expect(await review(copyOf(new Table()))).toEqual(fails(2, /No hand has been dealt/));
});

test("a log that is nobody's copy, does not hold or is none is refused", async () => {
  const log = copyOf(THROWN);
  expect(await review(log)).toEqual(fails(2, /^Whose moves\? .*: p\d \(0\), p\d \(1\)\n$/));
  const wrong = forged(log, (copy) => Object.assign(first(copy, "HandEnded").data, { points: 9 }));
  expect(await review(wrong)).toEqual(fails(1, /^The log DOES NOT HOLD from event \d+\. /));
  const newer = forged(log, (copy) => Object.assign(copy[0].data, { format: 99 }));
  const { code, stdout } = await review(newer, ["--json"]);
  const refusal = { error: { code: "log-newer" }, finding: { seq: 1 } };
  expect([code, JSON.parse(stdout)]).toMatchObject([3, refusal]);

  const env = { KARNOFFEL_LANGUAGE: "de" };
  expect(await review(["text"], [], env)).toEqual(fails(2, /^Die Eingabe .* Zeile 1/));
  expect(await karnoffel(["review", "none.jsonl"], { env })).toEqual(fails(2, /gibt es nicht/));
});

test("a terminal is shown the progress, which is then wiped", async () => {
  const [node, main] = KARNOFFEL;
  const tty = ["--import", "data:text/javascript,process.stderr.isTTY=true"];
  const input = asLines(copyOf(THROWN, 1 - LOSER));
  const { stderr } = await run([node, ...tty, main, "review", "-"], { input });
  const steps = ["", "Reviewing move 1 of 2", "Reviewing move 2 of 2", ""];
  expect(stderr.split("\r\x1b[K")).toEqual(steps);
});

const SEATS = [
  { seat: 0, id: "a1", name: "Jörg  Maier", bot: null },
  { seat: 1, id: "b2", name: "Strong bot", bot: "strong" },
  { seat: 2, id: "c3", name: "Anna", bot: null },
  { seat: 3, id: "d4", name: "anna", bot: null },
];

test.each([
  ["0", 0],
  [" Seat 2", 2],
  ["platz3", 3],
  ["anna (3)", 3],
  ["JO\u0308RG maier", 0],
  ["strong bot", 1],
  ["c3", 2],
])("--seat %j is seat %i", (typed, seat) => expect(namedSeat(typed, SEATS).seat).toBe(seat));

test.each([
  ["4", /"4" is no seat .*: Jörg Maier \(0\), Strong bot \(1\), Anna \(2\), anna \(3\)$/],
  ["", /is no seat/],
  ["Anna", /^Several players/],
])("--seat %j is refused", (typed, text) => expect(() => namedSeat(typed, SEATS)).toThrow(text));
