import { describe, expect, test } from "vitest";
import { botMove } from "../../../domain/bots/bot.ts";
import { hint } from "../../../domain/bots/hint.ts";
import { PACK } from "../../../domain/cards/cards.ts";
import { BOT_LEVELS } from "../../../domain/game/events.ts";
import { range } from "../../../domain/lists.ts";
import { CHOICES } from "../../../domain/rules/settings.ts";
import { knowledgeAt, seed, turnsOf, wordOf } from "../../support/bots.ts";
import { count } from "../../support/counts.ts";
import { seededRandom } from "../../support/random.ts";
import { dealt, FOUR, stacked, Table } from "../../support/table.ts";

const VARIANTS = [
  { rules: "stakes", deal: "two-up" },
  { rules: "stakes", deal: "one-up" },
  { rules: "plain", deal: "one-up" },
].flatMap((variant) =>
  CHOICES.trumpCourts.flatMap((trumpCourts) =>
    [true, false].map((playOut) => ({ ...variant, trumpCourts, playOut, target: 1 })),
  ),
);

/** A hint carries strong's move, and its chance would show even a slight leak. */
const answers = (knowledge) => [
  botMove("random", knowledge, seed(1)),
  botMove("casual", knowledge, seed(1)),
  hint(knowledge, seed(1)),
];

describe.each(count([2, 4], CHOICES.players))("with %i players", (players) => {
  test("every level's move is legal under every setting", () => {
    const { below } = seededRandom(players);
    VARIANTS.forEach((settings, index) => {
      for (const table of turnsOf(index, players, settings)) {
        // The search is slow under the test runner, so at a big table it is asked less often.
        const searches = below(players * players) < 6;
        for (const level of BOT_LEVELS.filter((one) => searches || one !== "strong")) {
          const move = botMove(level, knowledgeAt(table), seed(table.game.version));
          expect(table.legal).toContainEqual(move);
        }
      }
    });
  });

  test.each(CHOICES.rules)("changing unseen cards changes no move or hint under %s", (rules) => {
    const { shuffled, pick } = seededRandom(`${rules} ${players}`);
    const deck = shuffled(PACK);
    const tableWith = (cards) =>
      new Table({ players, rules, target: 1 }, { shuffle: stacked([], cards) }).fill();
    const table = tableWith(deck);
    const moves = [];
    while (table.turn !== null) {
      const knowledge = knowledgeAt(table);
      const { you, hand } = knowledge.view;
      const seen = [...you.cards, ...hand.faceUp.flat(), ...moves];
      const unseen = shuffled(deck.filter((card) => !seen.includes(card)));
      const other = tableWith(deck.map((card) => (seen.includes(card) ? card : unseen.pop())));
      for (const move of moves) other.moves(move);

      expect(other.shuffle.deck(other.game, 1)).not.toEqual(deck);
      if (moves.length % (players - 1) === 0) {
        expect(answers(knowledgeAt(other))).toEqual(answers(knowledge));
      }
      moves.push(wordOf(pick(table.legal.filter(({ type }) => type !== "surrender"))));
      table.moves(moves.at(-1));
    }
  });
});

describe("the seed", () => {
  const choices = (level, table) =>
    range(60).map((n) => wordOf(botMove(level, knowledgeAt(table), seed(n))));

  test.each(BOT_LEVELS)("fixes %s's move, whatever was asked in between", (level) => {
    const asked = [];
    for (const table of turnsOf("again", 2)) asked.push(knowledgeAt(table));
    const move = (knowledge) => botMove(level, knowledge, seed(7));
    expect(asked.toReversed().map(move).toReversed()).toEqual(asked.map(move));
  });

  test("leads random to every legal move, and means nothing to casual", () => {
    const table = dealt(FOUR, { rules: "plain" });
    expect(new Set(choices("random", table))).toEqual(new Set(["2H", "JH", "6H", "KS"]));
    expect(new Set(choices("casual", table)).size).toBe(1);
  });

  test("makes strong bluff now and then", () => {
    const table = dealt(["8H KD 9C 4S 3D", "9S 4H KS QD 6H", "TD KC 6C 8C QC", "TS JD 9H 5D 7C"]);
    table.moves("pass pass");
    const raises = choices("strong", table).filter((word) => word === "raise").length;
    expect(raises).toBeGreaterThan(0);
    expect(raises).toBeLessThan(30);
  });

  test("must be 64 hex digits", () => {
    expect(() => botMove("strong", knowledgeAt(dealt(FOUR)), "seven")).toThrow("64 hex digits");
  });
});

test.each(BOT_LEVELS)("%s refuses a view that is not on turn", (level) => {
  const table = dealt(FOUR);
  const knowledge = { ...knowledgeAt(table), view: table.view(1) };
  expect(() => botMove(level, knowledge, seed(1))).toThrow("the seat on turn");
});
