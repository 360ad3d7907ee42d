import { expect, test } from "vitest";
import { hint } from "../../../domain/bots/hint.ts";
import { betReason } from "../../../domain/bots/reasons/bet.ts";
import { cardReason } from "../../../domain/bots/reasons/card.ts";
import { verdictOn } from "../../../domain/review/verdict.ts";
import { ENGLISH } from "../../../domain/text/en/cards.ts";
import { hints } from "../../../domain/text/en/hints.ts";
import { say } from "../../../domain/text/message.ts";
import { knowledgeAt, seed, turnsOf } from "../../support/bots.ts";
import { dealt, FOUR, TWO } from "../../support/table.ts";

const english = (why) => say(hints, why, ENGLISH);

function at(hands, moves, settings) {
  const table = dealt(hands, settings);
  if (moves !== "") table.moves(moves);
  return knowledgeAt(table);
}

test.each([2, 4])(
  "a hint for %i players is a move that a review does not mark, in sentences",
  (players) => {
    for (const table of turnsOf("hint", players, { target: 1 })) {
      const { action, reason, winChance, assumes } = hint(knowledgeAt(table), seed(3));
      expect(table.legal).toContainEqual(action);
      expect(verdictOn(knowledgeAt(table), action).marked).toBe(false);
      expect(reason).toMatch(/^(Lead|Play|Pass|Raise|Accept|Surrender)\b.+\. .+\.$/);
      expect(reason).not.toMatch(/undefined|null|NaN/);
      expect(Math.abs(winChance - 0.5)).toBeLessThanOrEqual(0.5);
      expect(assumes).toBe("strong");
    }
  },
);

test("a card that gives up the hand promises nothing for later", () => {
  const lost = at(["8H JH 6H KS 9S", "9D 3H 4C TS 5C"], "JH 9D 6H 4C 9S", { rules: "plain" });
  expect(english(cardReason(lost, "5C"))).toBe(
    "Play the 5 of Clubs. Even if you took this trick, the hand looks lost.",
  );
});

test("a hand that cannot be lost has a chance of 1, and one already lost of 0", () => {
  expect(hint(at(TWO, "pass pass pass JH 9S 6H 8S"), seed(0)).winChance).toBe(1);
  const lost = at(TWO, "JH 9S 6H 8S 2H QD KS", { rules: "plain" });
  expect(hint(lost, seed(0))).toMatchObject({
    winChance: 0,
    reason: expect.stringContaining("already decided"),
  });
});

test.each([
  ["", "JH", "Lead the Jack of Hearts (the Karnöffel). No opponent can beat your Jack of Hearts."],
  ["KS", "3C", "Play the 3 of Clubs. Nothing you hold beats their King of Spades."],
  ["KS 3C", "5D", "Leave the trick to your partner's King of Spades, which is winning."],
  ["KS 3C 5D 8D", "7H", "The Devil has power only when it is led."],
  [
    "JH 3C 5D 8D 6H 4C 9C 6C",
    "2H",
    "No opponent can beat your 2 of Hearts, and that wins the hand.",
  ],
])("after '%s', %s is explained", (moves, card, words) => {
  expect(english(cardReason(at(FOUR, `pass pass pass ${moves}`.trim()), card))).toContain(words);
});

test.each([
  ["", "8S", "An opponent shows the 9 of Spades, which beats your 8 of Spades"],
  [
    "",
    "KC",
    "Of the 41 cards that you have not seen, 2 can beat your King of Clubs. You keep the Kaiser",
  ],
  [
    "8S",
    "9S",
    "It is your cheapest card that beats their 8 of Spades. Your 9 of Spades takes the trick.",
  ],
  ["8S", "KS", "Play the King of Spades. It beats their 8 of Spades."],
  ["8S", "4D", "You could beat their 8 of Spades with the 9 of Spades, but"],
  ["KC", "6H", "It is your only card that beats their King of Clubs."],
])("one against one after '%s', %s is explained", (moves, card, words) => {
  const hands = ["2H 8S KC 3D 4C", "9S 4D KS 6H 5C"];
  expect(english(cardReason(at(hands, `pass pass pass ${moves}`.trim()), card))).toContain(words);
});

test.each([
  ["", "raise", 0.3, 101, "Raise to 7, as a bluff"],
  ["", "raise", 0.5, 101, "Raise to 7, half as a bluff"],
  ["", "raise", 0.8, 101, "you are ahead, so make them pay more or surrender. You hold the Kaiser"],
  ["", "raise", 0.3, 1, "loses the game anyway"],
  ["", "pass", 0.8, 1, "already enough to win the game"],
  ["raise", "accept", 0.3, 101, "no trump with a title. They show the Kaiser and the Karnöffel."],
  ["raise", "raise", 0.8, 101, "Raise to 10:"],
  ["raise", "accept", 0.1, 1, "to surrender would lose the game"],
  ["raise", "surrender", 0.1, 101, "giving up 4 points is better for your game than playing for 7"],
])("after '%s', %s at a chance of %d in a game to %i", (moves, bet, chance, target, words) => {
  expect(english(betReason(at(FOUR, moves, { target }).view, bet, chance))).toContain(words);
});
