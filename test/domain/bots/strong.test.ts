import { describe, expect, onTestFinished, test, vi } from "vitest";
import { botMove } from "../../../domain/bots/bot.ts";
import { codeOf } from "../../../domain/bots/fast/codes.ts";
import { seededRandom } from "../../../domain/bots/random.ts";
import { evidenceOf } from "../../../domain/bots/strong/evidence.ts";
import {
  FEATURE_COUNT,
  FEATURES_EACH,
  writeFeatures,
} from "../../../domain/bots/strong/features.ts";
import { STRENGTH_WEIGHTS } from "../../../domain/bots/strong/hand-strength.ts";
import { Sampler } from "../../../domain/bots/strong/sampler.ts";
import { weightsFor } from "../../../domain/bots/strong/weights.ts";
import { range } from "../../../domain/lists.ts";
import { CHOICES } from "../../../domain/rules/settings.ts";
import { knowledgeAt, seed, turnsOf, wordOf } from "../../support/bots.ts";
import { cards, dealt, Table } from "../../support/table.ts";

const guessAt = (table) => new Sampler(evidenceOf(knowledgeAt(table)), seededRandom(seed(0)));

function after(moves, hands, settings) {
  const table = dealt(hands, settings);
  table.moves(moves);
  return table;
}

/** How often the seat on turn guesses that `seat` has one of these cards. Hearts are trump. */
function suspicion(table, seat, wanted) {
  const guess = guessAt(table);
  const codes = cards(wanted).map((card) => codeOf(card, "H"));
  const hits = range(3000).filter(() => {
    guess.next();
    return range(5).some((slot) => codes.includes(guess.evidence.position.card(seat, slot)));
  });
  return hits.length / 3000;
}

describe.each(CHOICES.players)("with %i players", (players) => {
  test("the learned weights fit the features", () => {
    const { features, strength } = weightsFor(players);
    expect([features.length, strength.length]).toEqual([FEATURE_COUNT, STRENGTH_WEIGHTS]);
  });

  test("a guess keeps every known card in place, and deals none twice", () => {
    for (const table of turnsOf("guess", players)) {
      const { position } = guessAt(table).evidence;
      const { you, hand } = table.view(table.turn);
      expect(new Set(position.cards).size).toBe(5 * players);
      hand.faceUp.with(you.seat, you.cards).forEach((known, seat) => {
        const held = range(5).filter((slot) => position.held[seat] & (1 << slot));
        expect(held.map((slot) => position.card(seat, slot))).toEqual(
          expect.arrayContaining(known.map((card) => codeOf(card, hand.trump))),
        );
      });
    }
  });

  test("an imagined player's features do not depend on the others' hidden cards", () => {
    for (const table of turnsOf("features", players, {
      rules: "plain",
      deal: "one-up",
      target: 1,
    })) {
      const guess = guessAt(table);
      const { position } = guess.evidence;
      const [first, second] = range(2).map(() => {
        const features = new Int32Array(5 * FEATURES_EACH);
        guess.next();
        writeFeatures(position, position.legal(), features);
        return features;
      });
      expect(second).toEqual(first);
    }
  });
});

describe("strong suspects", () => {
  const hands = ["8H 9S KS 4D 3C", "9D TC 5S 4S 3D"];

  test("high trumps behind three raises", () => {
    const [passed, raised] = ["pass pass pass 9S", "raise accept raise accept raise accept 9S"].map(
      (moves) => suspicion(after(moves, hands), 0, "JH 6H 2H"),
    );
    expect(raised).toBeGreaterThan(passed + 0.1);
  });

  test("no higher spade in a hand that let a spade win", () => {
    const table = after("pass pass pass 9S 3D", hands);
    expect(suspicion(table, 1, "TS JS QS")).toBeLessThan(suspicion(table, 1, "JD QD KD") / 2);
  });
});

describe("strong", () => {
  const choices = (table, score = [0, 0]) => {
    const { view, events } = knowledgeAt(table);
    const knowledge = { view: { ...view, score }, events };
    return [...new Set(range(6).map((n) => wordOf(botMove("strong", knowledge, seed(n)))))];
  };

  // Two players get the learned policy, and four the search.
  describe.each([2, 4])("with %i players", (players) => {
    const seated = (...hands) => [...hands, "TD 9C 6C 8C QC", "TS 6D 7D 8D 7C"].slice(0, players);
    const hopeless = seated("2H JH 6H 3H 4H", "9S 8S 3D 4C 5C");

    test("raises on a winning hand, and surrenders a hopeless one", () => {
      expect(choices(after("pass pass", hopeless))).toEqual(["raise"]);
      expect(choices(after("pass pass raise", hopeless))).toEqual(["surrender"]);
    });

    test("does not surrender the game", () => {
      expect(choices(after("pass pass raise", hopeless), [97, 0])).not.toContain("surrender");
    });

    test("raises on poor cards when losing the hand loses the game anyway", () => {
      const table = dealt(seated("8S 9D 3C 4C 5C", "3H KD 4S 5S 6S"));
      expect(choices(table, [50, 98])).toEqual(["raise"]);
      expect(choices(table, [50, 50])).toContain("pass");
    });
  });

  test("keeps its Pope when its partner has the trick", () => {
    const hands = ["2H 9S 3C 4C 5C", "KS 8D 3D 4D 5D", "8S 9D 6C 7C 8C", "9C 6H 3S QD KC"];
    expect(choices(after("pass pass pass 9S KS 8S", hands))).not.toContain("6H");
  });
});

test("strong makes no more guesses than its budget, even at a full table where nothing is clear", () => {
  const guesses = vi.spyOn(Sampler.prototype, "next");
  // Any card wins every other deal, by chance, so the race is never decided.
  const coin = seededRandom(seed("coin"));
  const wins = vi.spyOn(Sampler.prototype, "wins").mockImplementation(() => Number(coin() < 0.5));
  onTestFinished(() => {
    for (const spy of [guesses, wins]) spy.mockRestore();
  });
  const table = new Table({ players: 8 }).fill();
  function guessesNow() {
    guesses.mockClear();
    botMove("strong", knowledgeAt(table), seed(0));
    return guesses.mock.calls.length;
  }
  // The sampler warms up with 12.
  expect(guessesNow()).toBeLessThanOrEqual(1440 + 12);
  table.moves("pass pass pass");
  expect(guessesNow()).toBe(720 + 12);
});
