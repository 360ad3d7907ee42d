import { describe, expect, test } from "vitest";
import { botMove } from "../../../domain/bots/bot.ts";
import { BET_FEATURES, BET_OUTPUTS } from "../../../domain/bots/duel/bet-features.ts";
import { CARD_FEATURES, CARD_OUTPUTS } from "../../../domain/bots/duel/card-features.ts";
import { Dice } from "../../../domain/bots/duel/dice.ts";
import { duelMove, likeliestMove } from "../../../domain/bots/duel/duel-move.ts";
import { GameChances, TALLIES, tallyOf } from "../../../domain/bots/duel/game-chances.ts";
import { History } from "../../../domain/bots/duel/history.ts";
import { UNITS } from "../../../domain/bots/duel/network.ts";
import { Range } from "../../../domain/bots/duel/range.ts";
import { strongGameChances, strongPolicy } from "../../../domain/bots/duel/trained.ts";
import { codeOf } from "../../../domain/bots/fast/codes.ts";
import { seededRandom } from "../../../domain/bots/random.ts";
import { range } from "../../../domain/lists.ts";
import { CHOICES } from "../../../domain/rules/settings.ts";
import { takes } from "../../../domain/rules/trick.ts";
import { POLICIES } from "../../bench/arena/policies.ts";
import { knowledgeAt, seed, turnsOf, wordOf } from "../../support/bots.ts";
import { count } from "../../support/counts.ts";
import { cards, dealt } from "../../support/table.ts";

const random = () => seededRandom(seed("duel"));

function* duelTurns(deal) {
  for (const game of range(count(3, 12))) {
    yield* turnsOf(`duel ${game}`, 2, { rules: "stakes", deal, target: 41 });
  }
}

function historyAfter(moves, hands) {
  const table = dealt(hands);
  table.moves(moves);
  return new History(knowledgeAt(table));
}

test("the learned weights fit the features", () => {
  const { bets, cards } = strongPolicy();
  const rows = [bets.inputs, bets.outputs, cards.inputs, cards.outputs].map(
    (all) => all.length / UNITS,
  );
  expect(rows).toEqual([BET_FEATURES, BET_OUTPUTS, CARD_FEATURES, CARD_OUTPUTS]);
});

describe.each(CHOICES.deal)("under %s", (deal) => {
  test("a duel agrees with the rules at every turn", () => {
    for (const table of duelTurns(deal)) {
      const { you, hand, score, legalActions } = table.view(table.turn);
      const history = new History(knowledgeAt(table));
      const { now } = history;
      const acts = range(5).filter((act) => now.legal() & (1 << act));
      expect(new Set(acts.map((act) => history.moveOf(act)))).toEqual(new Set(legalActions));
      expect(acts.map((act) => history.actOf(history.moveOf(act)))).toEqual(acts);
      expect([now.turn, now.stake, now.dealt, now.needs[now.turn]]).toEqual([
        Number(you.seat === hand.dealer),
        hand.stake,
        hand.phase === "betting" ? you.cards.length : 5,
        41 - score[you.seat],
      ]);
    }
  });

  test("the policy's odds do not depend on the cards that its seat has not seen", () => {
    for (const table of duelTurns(deal)) {
      const history = new History(knowledgeAt(table));
      const guesses = new Range(history, { rival: POLICIES.casual, slips: 1, batch: 48 }, random());
      const [first, ...others] = range(3).map(() => {
        guesses.next();
        expect(new Set(history.now.position.cards).size).toBe(10);
        return [...strongPolicy().chances(history.now)];
      });
      expect(others).toEqual([first, first]);
      expect(first.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
    }
  });

  test("the policies that the best response studies are the bots' own", () => {
    for (const table of duelTurns(deal)) {
      const knowledge = knowledgeAt(table);
      for (const level of ["casual", "strong"]) {
        const studied = duelMove(knowledge, POLICIES[level], random());
        expect(studied).toEqual(botMove(level, knowledge, seed("duel")));
      }
    }
  });
});

test.each([
  ["raise surrender", 4],
  ["raise raise surrender", -7],
  ["raise raise accept pass raise surrender", 10],
])("%s gives the Foreman %i, as the rules do", (moves, points) => {
  const table = dealt(["8H 9S KS 4D 3C", "9D TC 5S 4S 3D"]);
  const history = new History(knowledgeAt(table));
  for (const type of moves.split(" ")) history.now.act(history.actOf({ type }));
  table.moves(moves);
  expect([history.now.outcome, table.game.score[0] - table.game.score[1]]).toEqual([
    points,
    points,
  ]);
});

test("the dice follow a policy's odds", () => {
  const { now } = historyAfter("pass pass pass", ["8H 9S KS 4D 3C", "9D TC 5S 4S 3D"]);
  const odds = Float64Array.of(0.1, 0, 0.6, 0.3, 0);
  const dice = new Dice(random());
  const shares = [0, 0, 0, 0, 0];
  for (const _ of range(20_000)) {
    dice.throwAgain();
    shares[dice.choose(now, odds)] += 1 / 20_000;
  }
  expect(shares).toEqual([...odds].map((chance) => expect.closeTo(chance, chance ? 1.6 : 9)));
});

describe("a range", () => {
  /** How often the other seat is guessed to have one of these cards. Hearts are trump. */
  function suspicion(history, policy, wanted) {
    const guesses = new Range(history, { rival: policy, slips: 0, batch: 48 }, random());
    const { position, turn } = history.now;
    const codes = cards(wanted).map((card) => codeOf(card, "H"));
    const hits = range(2400).filter(() => {
      guesses.next();
      return range(5).some((slot) => codes.includes(position.card(turn ^ 1, slot)));
    });
    return hits.length / 2400;
  }
  const hands = ["8H 9S KS 4D 3C", "9D TC 5S 4S 3D"];

  test("is even before the other seat has moved", () => {
    const history = new History(knowledgeAt(dealt(hands)));
    expect(suspicion(history, POLICIES.strong, "JH")).toBeCloseTo(3 / 44, 1.5);
  });

  test("drops the hands with which casual would have taken the trick", () => {
    const history = historyAfter("pass pass pass 9S 3D", hands);
    expect(suspicion(history, POLICIES.casual, "TS JS QS JH 6H 2H 3H 4H 5H")).toBe(0);
  });

  test("weighs a bet by the cards that had been dealt when it was made", () => {
    // Raises in the second round just when it has the Karnöffel, which may still come afterwards.
    const telling = {
      chances: ({ round, dealt: held, position }) => {
        const raises = round === 1 && position.cards.subarray(0, held).includes(codeOf("JH", "H"));
        return round === 3 ? [0.2, 0.2, 0.2, 0.2, 0.2] : [Number(!raises), Number(raises)];
      },
    };
    expect(suspicion(historyAfter("pass raise accept pass KS", hands), telling, "JH")).toBe(1);
    const passed = suspicion(historyAfter("pass pass pass KS", hands), telling, "JH");
    // It has two unknown cards. The one order in three that dealt it last is the only one left.
    expect(passed).toBeCloseTo(1 / (1 + 3 * 19), 1.7);
  });
});

describe("the chance of the game", () => {
  test("is worked back from how hands end, with the deal changing sides", () => {
    const tallies = new Float64Array(TALLIES);
    for (const foreman of range(30)) {
      for (const dealer of range(30)) {
        tallies[tallyOf(foreman, dealer, 4)] = 3;
        tallies[tallyOf(foreman, dealer, -4)] = 1;
      }
    }
    const chances = new GameChances(tallies);
    expect(chances.after(8, 4, 4)).toBe(0.25);
    expect(chances.after(8, 8, 4)).toBe(0.25 + 0.75 * 0.75);
    expect([chances.after(4, 9, 4), chances.after(9, 4, -4)]).toEqual([1, 0]);
  });

  test("never falls as the points won rise, at any score", () => {
    const outcomes = [-22, -19, -16, -13, -10, -7, -4, 4, 7, 10, 13, 16, 19, 22];
    const needs = [...range(101).map((less) => less + 1), 127, 128, 1001];
    const falls = (foreman, dealer) => {
      const after = outcomes.map((won) => strongGameChances().after(foreman, dealer, won));
      return after.some((chance, at) => chance < after[at - 1]);
    };
    const scores = needs.flatMap((foreman) => needs.map((dealer) => [foreman, dealer]));
    expect(scores.filter((score) => falls(...score))).toEqual([]);
  });
});

test("strong never ducks a trick that would win or save the hand", () => {
  let asked = 0;
  for (const table of duelTurns("two-up")) {
    const { hand, settings } = table.view(table.turn);
    if (hand.trick.length !== 1 || Math.max(...hand.tricksWon) !== 2) continue;
    const wins = ({ card }) => takes(card, [hand.trick[0].card], hand.trump, settings.trumpCourts);
    if (!table.legal.some(wins)) continue;
    const history = new History(knowledgeAt(table));
    const odds = strongPolicy().chances(history.now);
    expect(table.legal.filter((move) => !wins(move) && odds[history.actOf(move)] > 0)).toEqual([]);
    asked++;
  }
  expect(asked).toBeGreaterThan(0);
});

test("where the policy mixes moves, the seed draws each, and a review takes each as the bot's own", () => {
  const mixed = [];
  for (const table of duelTurns("two-up")) {
    const knowledge = knowledgeAt(table);
    const odds = strongPolicy().chances(new History(knowledge).now);
    if (odds.filter((chance) => chance > 0.25).length > 1) mixed.push(knowledge);
  }
  const drawn = range(40).map((n) => botMove("strong", mixed[0], seed(n)));
  expect(new Set(drawn.map(wordOf)).size).toBeGreaterThan(1);
  expect(drawn.map((move) => likeliestMove(mixed[0], strongPolicy(), move))).toEqual(drawn);
});
