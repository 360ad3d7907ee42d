import { describe, expect, test } from "vitest";
import { range } from "../../../domain/lists.ts";
import { bestBets, bestResponse } from "../../bench/arena/best-response.ts";
import { CONTESTANTS } from "../../bench/arena/contestants.ts";
import { mean, percentile, winRate } from "../../bench/arena/figures.ts";
import { bandError, forecastsOf } from "../../bench/arena/forecasts.ts";
import { playGame } from "../../bench/arena/game.ts";
import { playPairs } from "../../bench/arena/match.ts";
import { POLICIES } from "../../bench/arena/policies.ts";
import { knowledgeAt, seed, turnsOf } from "../../support/bots.ts";
import { longTest } from "../../support/counts.ts";
import { dealt } from "../../support/table.ts";

const PAIRS = [0, 1, 2, 3];
const wins = (bots, settings, pairs = PAIRS) =>
  playPairs({ bots, settings, seed: "test" }, pairs).wins;

longTest.each([
  ["casual", "random", 4],
  ["strong", "casual", 2],
])("%s beats %s in a small match with %i players", (bot, against, players) => {
  expect(winRate(wins([bot, against], { players })).rate).toBeGreaterThanOrEqual(0.75);
});

test("swapping seats cancels the deal: a bot splits every pair with itself", () => {
  expect(wins(["casual", "casual"], { players: 4, target: 21 })).toEqual(PAIRS.map(() => 1));
});

test("a game is played to its target, and its seed fixes it", () => {
  const play = (seed) => playGame({ target: 21 }, [CONTESTANTS.random, CONTESTANTS.random], seed);
  expect(play("a").ending.reason).toBe("target");
  expect(play("a")).toEqual(play("a"));
  expect(play("a").hand).not.toEqual(play("b").hand);
});

test("the interval is narrower when pairs split than when the deal decides both games", () => {
  const pairs = (counts) => counts.flatMap((count, won) => new Array(count).fill(won));
  const alike = winRate(pairs([25, 0, 75]));
  const split = winRate(pairs([0, 50, 50]));
  // Wilson's interval for 75 of 100 is 0.657 to 0.825.
  expect(alike).toEqual({ rate: 0.75, low: expect.closeTo(0.657), high: expect.closeTo(0.825) });
  expect(split).toEqual({ rate: 0.75, low: expect.closeTo(0.698), high: expect.closeTo(0.796) });
  expect(winRate(pairs([0, 0, 100])).low).toBeCloseTo(0.963);
});

test("a percentile is the value that so many do not exceed", () => {
  expect(percentile([10, 9, 200, 1], 0.75)).toBe(10);
});

describe("the best response", () => {
  const answer = (rival, hands, moves) => {
    const table = dealt(hands);
    table.moves(moves);
    return bestResponse(POLICIES[rival])(knowledgeAt(table), seed(0)).type;
  };

  test("bluffs with nothing where the leak is planted, and not against a bot that never gives up", () => {
    const hands = ["8H 9S 2D 3C 4C", "9D KC 5S 4S 3D"];
    expect(answer("leaky", hands, "pass pass")).toBe("raise");
    expect(answer("casual", hands, "pass pass")).toBe("pass");
  });

  test("believes a raise from casual, which never bluffs, and not from a bot that always raises", () => {
    const table = dealt(["8H 9S JH 6H 2H", "5H KC 8S 9D 3D"]);
    table.moves("pass raise accept raise");
    const reckless = {
      chances: (duel) =>
        duel.betting && duel.raises === 0 && duel.round > 0
          ? Float64Array.of(0, 1, 0, 0, 0)
          : POLICIES.casual.chances(duel),
    };
    const [wary, bold] = [POLICIES.casual, reckless].map(
      (rival) => bestResponse(rival)(knowledgeAt(table), seed(0)).type,
    );
    expect([wary, bold === "surrender"]).toEqual(["surrender", false]);
  });

  test("can be held to the bets, and then plays its cards as strong does", () => {
    for (const table of turnsOf("bets only", 2, { rules: "stakes", target: 21 })) {
      if (table.legal[0].type !== "play") continue;
      const knowledge = knowledgeAt(table);
      const move = bestBets(POLICIES.casual)(knowledge, seed(0));
      expect(move).toEqual(CONTESTANTS.strong(knowledge, seed(0)));
    }
  });

  // Strong itself wins under 60% against it.
  longTest("wins three games in four against the planted leak", () => {
    const match = { bots: ["best-bets", "leaky"], settings: { players: 2 }, guesses: 96 };
    const { rate } = winRate(playPairs({ ...match, seed: "test" }, range(10)).wins);
    expect(rate).toBeGreaterThan(0.75);
  });
});

test("a band's error counts each hint, and its margin each hand", () => {
  const hand = (won, hints) => new Array(hints).fill({ chance: 0.7, won });
  const hands = (hints) => [true, false, true, false].map((won) => hand(won, hints));
  const once = bandError([...hands(1), [{ chance: 0.1, won: true }]], 3);
  expect(once).toEqual({ error: expect.closeTo(0.2), margin: expect.closeTo(0.49) });
  expect(bandError(hands(9), 3).margin).toBeCloseTo(once.margin);
});

test("each hint is set against the end of its own hand, and certain ones are left out", () => {
  const forecasts = forecastsOf({ players: 2, target: 61 }, "test", 3).flat();
  const said = (won) => mean(forecasts.filter((one) => one.won === won).map((one) => one.chance));
  expect(said(true)).toBeGreaterThan(said(false) + 0.1);
  expect(forecasts.filter(({ chance }) => chance === 0 || chance === 1)).toEqual([]);
});
