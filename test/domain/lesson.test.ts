import { describe, expect, test } from "vitest";
import { suitOf, TITLED } from "../../domain/cards/cards.ts";
import { titlesOf } from "../../domain/cards/titles.ts";
import { isSureWin, judgeBet, raisedHand } from "../../domain/lesson/judge-bet.ts";
import { judgeCard, unseen } from "../../domain/lesson/judge-card.ts";
import { COURTS, STEPS, TRUMP } from "../../domain/lesson/steps.ts";
import { bettor } from "../../domain/rules/betting.ts";
import { takes } from "../../domain/rules/trick.ts";
import { LANGUAGES } from "../../domain/text/catalogue.ts";
import { cards, dealt } from "../support/table.ts";

const stepOn = (topic) => STEPS.find((step) => step.topic === topic);
const cardsOf = ({ hand, lead = [], played = [] }) => [hand, lead, played].flat();
const winners = (step) => step.hand.filter((card) => judgeCard(step, card).outcome === "won");
const TRICKS = STEPS.filter(({ task }) => task !== "bet");

test.each(STEPS)("$topic has no card twice, and a hand that could be held", (step) => {
  expect(new Set(cardsOf(step)).size).toBe(cardsOf(step).length);
  if (step.task !== "follow") expect(step.hand.length + (step.played?.length ?? 0) / 2).toBe(5);
  expect(step.hand.length).toBeLessThanOrEqual(5);
});

test("each trick has cards that win, and cards that lose", () => {
  expect(Object.fromEntries(TRICKS.map((step) => [step.topic, winners(step).join(" ")]))).toEqual({
    suit: "QS TS",
    trump: "JC",
    karnoffel: "JH",
    pope: "6H",
    devil: "7H",
    firstTrick: "JH",
    oberstecher: "3H",
    unterstecher: "4H",
    farbenstecher: "5H",
  });
  for (const step of TRICKS)
    expect(step.hand.map((card) => judgeCard(step, card).outcome)).toContain("lost");
});

test("every title is met, and none before the step that explains it", () => {
  const met = new Set();
  for (const step of STEPS) {
    const { lessonTitles, lessonRules } = LANGUAGES.en.lesson;
    const text = `${lessonTitles[step.topic]} ${lessonRules[step.topic](LANGUAGES.en.naming("french"), TRUMP)}`;
    for (const title of titlesOf(cardsOf(step), TRUMP)) {
      if (!met.has(title)) expect(text).toContain(title);
      met.add(title);
    }
  }
  expect(met.size).toBe(TITLED.length);
  expect(cardsOf(STEPS[0]).map(suitOf)).not.toContain(TRUMP);
});

test("the verdict follows the position, whatever the topic", () => {
  expect(winners({ ...stepOn("farbenstecher"), lead: "8S" })).toEqual(cards("9S 5H"));
  expect(winners({ ...stepOn("farbenstecher"), lead: "JS" })).toEqual([]);
  // The Karnöffel is still out.
  expect(winners({ ...stepOn("devil"), played: cards("KS 2S 8C 4C") })).toEqual([]);
});

test.each([
  ["trump", "KH", { outcome: "lost", winner: "TC", offSuit: true }],
  ["trump", "8C", { outcome: "lost", winner: "TC", offSuit: false }],
  ["devil", "2H", { outcome: "lost", trick: ["2H", "6H"] }],
  ["devil", "7H", { outcome: "won", trick: ["7H", "6H"] }],
  ["firstTrick", "7H", { outcome: "barred" }],
  ["oberstecher", "7H", { why: [{ code: "won-by-suit" }, { code: "devil-not-led" }] }],
  ["farbenstecher", "5H", { outcome: "won", why: [{ code: "won-by-title" }] }],
])("in %s, the learner sees what comes of %s", (topic, card, verdict) => {
  expect(judgeCard(stepOn(topic), card)).toMatchObject(verdict);
});

test("a card that is not held, or a bet that is not on offer, is refused", () => {
  expect(() => judgeCard(STEPS[0], "JH")).toThrow("does not hold JH");
  expect(() => judgeBet(stepOn("bet"), "pass")).toThrow("may not pass");
});

describe("the bet", () => {
  const step = stepOn("bet");
  const others = unseen(step.hand);

  /** A real game at the lesson's position. The opponent, in seat 0, holds `card`. */
  function raisedWith(card) {
    const rest = cards("KD QD TD 9D 8D").filter((one) => one !== card);
    const table = dealt([[...rest.slice(0, 4), card].join(" "), step.hand.join(" ")]);
    table.moves("pass pass raise");
    return table;
  }

  test("is the one that a real game offers", () => {
    const table = raisedWith("KS");
    const hand = raisedHand(step);
    expect(table.game.hand).toMatchObject({ trump: TRUMP, stake: hand.stake });
    expect(table.game.hand.offer.stake).toBe(hand.offer.stake);
    expect(table.game.settings.trumpCourts).toBe(COURTS);
    expect(table.legal.map(({ type }) => type)).toEqual(bettor(hand).bets);
  });

  test("cannot be lost: the Kaiser takes any first lead, and nothing beats the next two leads", () => {
    expect(others).toHaveLength(43);
    for (const card of others) {
      const table = raisedWith(card);
      table.moves("accept");
      if (table.legal.some((move) => move.card === card)) {
        table.moves(`${card} 2H`);
        expect(table.game.hand.tricksWon, card).toEqual([0, 1]);
      } else expect(card).toBe("7H");
      for (const lead of ["6H", "JH"]) expect(takes(card, [lead], TRUMP, COURTS), card).toBe(false);
    }
  });

  test.each([
    ["surrender", false, ["surrender"]],
    ["accept", false, ["accept KD 2H 6H QD JH TD"]],
    ["raise", true, ["raise surrender", "raise accept KD 2H 6H QD JH TD"]],
  ])("%s scores what it does in a real game", (bet, isBest, lines) => {
    const points = lines.map((line) => {
      const table = raisedWith("7H");
      table.moves(line);
      return table.game.score[1] - table.game.score[0];
    });
    expect(judgeBet(step, bet)).toEqual({ isBest, least: points[0], most: points.at(-1) });
  });

  test("is not taken for sure with weaker cards, and then no answer is marked down", () => {
    for (const hand of ["3H 9C JH 4S 6H", "2H 9C KH 4S 6H", "KS KC KD KH JH"]) {
      expect(isSureWin(cards(hand)), hand).toBe(false);
      for (const bet of ["accept", "raise", "surrender"])
        expect(judgeBet({ ...step, hand: cards(hand) }, bet).isBest).toBe(true);
    }
  });
});
