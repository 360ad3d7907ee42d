import { describe, expect, test, vi } from "vitest";
import { PACK } from "../../../domain/cards/cards.ts";
import { eventView } from "../../../domain/game/view.ts";
import { reviewLog } from "../../../domain/review/review.ts";
import { count } from "../../support/counts.ts";
import { readLines } from "../../support/files.ts";
import { copyOf, first, forged } from "../../support/forgery.ts";
import { seededRandom } from "../../support/random.ts";
import { accepted, dealt, FOUR, stacked, Table, TWO } from "../../support/table.ts";

// No seed can be found for a chosen deck, so the verifier is told which deck each seed stands for.
const DECKS = vi.hoisted(() => new Map());
vi.mock("../../../domain/fairness/shuffle.ts", async (original) => {
  const real = await original();
  return { ...real, shuffled: (seed, cuts) => DECKS.get(seed) ?? real.shuffled(seed, cuts) };
});

function logOf(table) {
  const { shuffle, game } = table;
  for (let n = 0; n <= game.hand.number; n++)
    DECKS.set(shuffle.seed(game, n), shuffle.deck(game, n));
  return copyOf(table);
}

const firstHand = (table, seat = 0) => reviewLog(logOf(table), { seat, hand: 1 }).hands[0];
const refusal = (code, more) =>
  expect.objectContaining({ why: expect.objectContaining({ code }), ...more });
const near = (chance) => expect.closeTo(chance, 1);
const isMove = ({ type }) => type === "BetMade" || type === "CardPlayed";

function after(moves, hands, settings) {
  const table = dealt(hands, settings);
  table.moves(moves);
  return table;
}

describe("with the unseen cards dealt again", () => {
  /** Hand 1, which starts with these moves and goes on at random. */
  function played(name, settings, deck, moves = []) {
    const options = { shuffle: stacked([], deck), rootSeed: name, id: name };
    const table = new Table(settings, options).fill();
    for (const { data } of moves) if (!data.auto) table.moves(data.card ?? data.bet);
    const { pick } = seededRandom(name);
    while (table.game.lastHand === null) {
      accepted(table.act(table.turn, pick(table.legal.filter(({ type }) => type !== "surrender"))));
    }
    return table;
  }

  const sightsOf = (table, seat, seq) =>
    table.log.slice(0, seq).flatMap((event) => {
      const { type, data, private: own } = eventView(event, seat);
      if (type === "CardPlayed") return data.card;
      return type === "CardsDealt"
        ? [...data.deals.flatMap(({ up }) => up), ...(own?.cards ?? [])]
        : [];
    });

  test.each([
    [{ players: 2 }, 0],
    [{ players: 4, deal: "one-up" }, 1],
    ...count(
      [],
      [
        [{ players: 2, deal: "one-up" }, 1],
        [{ players: 2, rules: "plain" }, 1],
        [{ players: 4 }, 3],
        [{ players: 6, rules: "plain" }, 2],
      ],
    ),
  ])("%j gives seat %i the same verdicts, however the hand ends", (settings, seat) => {
    const name = JSON.stringify(settings);
    const { shuffled } = seededRandom(name);
    const deck = shuffled(PACK);
    const table = played(name, settings, deck);
    const original = firstHand(table, seat);
    const winners = new Set([original.result.team]);

    /** The same sights up to the event `seq`. Its id, seeds, other cards and later moves all differ. */
    function redealt(seq, attempt) {
      const seen = sightsOf(table, seat, seq);
      const unseen = shuffled(deck.filter((card) => !seen.includes(card)));
      const other = deck.map((card) => (seen.includes(card) ? card : unseen.pop()));
      const moves = table.log.slice(0, seq).filter(isMove);
      const twin = played(`${seq} ${attempt}`, settings, other, moves);
      expect(sightsOf(twin, seat, seq)).toEqual(seen);
      return twin;
    }

    const cards = original.decisions.filter(({ move }) => move.type === "play");
    for (const { seq, move } of count([original.decisions[0], cards[1]], original.decisions)) {
      const twins = Array.from({ length: 12 }, (_, attempt) => redealt(seq, attempt));
      const twin =
        twins.find(({ game }) => game.lastHand.team !== original.result.team) ?? twins[0];
      expect(twin.log.map(({ secret }) => secret?.down)).not.toEqual(
        table.log.map(({ secret }) => secret?.down),
      );
      const again = firstHand(twin, seat);
      winners.add(again.result.team);
      const soFar = (items) => items.filter((item) => item.seq <= seq);
      expect(soFar(again.decisions)).toEqual(soFar(original.decisions));
      if (move.type === "play") expect(soFar(again.chart)).toEqual(soFar(original.chart));
    }
    expect(winners.size).toBe(2);
  });
});

describe("where the outcome is certain", () => {
  // Hearts are trump, so seat 0 has the Kaiser, the Karnöffel and the Devil.
  const HANDS = ["2H JH 7H 8C 9C", "9S KC QC KS 8D"];
  const PLAIN = { rules: "plain", target: 2, playOut: false };

  test("the card that throws the hand away is marked, and is the turning point", () => {
    const log = logOf(after("2H 9S 8C KC QC 9C KS 7H", HANDS, PLAIN));
    const { hands, costliest } = reviewLog(log, { seat: 0 });
    const blunder = hands[0].decisions.at(-1);
    expect(blunder).toMatchObject({
      hand: 1,
      moment: { phase: "tricks", number: 4 },
      move: { type: "play", card: "7H" },
      best: { type: "play", card: "JH" },
      afterBest: { hand: near(1) },
      afterMove: { hand: near(0) },
      marked: true,
    });
    expect(log[blunder.seq - 1].data.card).toBe("7H");
    // From 1-0 to 0-1, in a game to 2.
    expect(blunder.loss).toBeGreaterThan(0.3);
    expect(costliest[0]).toEqual(blunder);
    expect(hands[0].turningPoint).toMatchObject({
      from: { chance: near(1) },
      to: { seq: blunder.seq, chance: near(0) },
      ownMove: blunder.move,
    });
  });

  test("neither of two cards that both win is marked", () => {
    const fourths = ["JH", "9C"].map(
      (card) => firstHand(after(`2H 9S 7H 8D 8C KC QC ${card}`, HANDS, PLAIN)).decisions[3],
    );
    expect(fourths).toMatchObject([0, 1].map(() => ({ loss: near(0), marked: false })));
    expect(fourths.filter(({ move, best }) => move.card !== best.card)).toHaveLength(1);
  });

  test("surrendering the game with the four best cards is marked, and ends the chart", () => {
    const table = after("pass pass raise raise surrender", TWO, { target: 1 });
    const { decisions, chart, turningPoint } = firstHand(table);
    const surrender = decisions.at(-1);
    expect(surrender).toMatchObject({ best: { type: "accept" }, marked: true });
    expect(surrender.loss).toBeGreaterThan(0.9);
    expect(chart.at(-1)).toMatchObject({ seq: surrender.seq, chance: 0 });
    expect(turningPoint.ownMove).toEqual({ type: "surrender" });
  });

  test("cards after the hand is decided are not judged, and nor is a last card", () => {
    const settings = { ...PLAIN, playOut: true, autoLastCard: false };
    const early = firstHand(after("2H 9S JH 8D 7H KS 8C KC QC 9C", HANDS, settings));
    expect(early.decisions.map(({ move }) => move.card)).toEqual(["2H", "JH", "7H"]);
    expect(early.chart.at(-1)).toMatchObject({ chance: 1, moment: { number: 3 } });
    const late = firstHand(after("2H 9S 8C KC QC 9C KS JH 7H 8D", HANDS, settings));
    expect(late.decisions.map(({ move }) => move.card)).toEqual(["2H", "8C", "9C", "JH"]);
  });
});

test("where one hand is the game, a card's two chances are the same", () => {
  const table = dealt(TWO, { rules: "plain", target: 1 });
  while (table.turn !== null) accepted(table.act(table.turn, table.legal[0]));
  const { decisions } = firstHand(table);
  expect(decisions.length).toBeGreaterThan(1);
  for (const { afterMove } of decisions) expect(afterMove.game).toBeCloseTo(afterMove.hand, 9);
});

test("the service's moves are charted, but not judged", () => {
  const table = after("pass", TWO, { target: 1 });
  accepted(table.timeOut());
  accepted(table.act(1, "resign"));
  const { decisions, autoplayed, chart, result } = firstHand(table);
  expect([decisions.length, autoplayed, result]).toEqual([1, 3, null]);
  expect(chart.at(-1).seq).toBe(table.log.findLast(isMove).seq);
});

test("a seat that never had a turn gets only the result", () => {
  expect(firstHand(after("raise surrender", FOUR), 2)).toMatchObject({
    decisions: [],
    chart: [{ chance: 1 }],
    turningPoint: null,
  });
});

test("a game in play is reviewed as far as it is revealed, with progress", () => {
  const log = logOf(after("raise surrender raise surrender pass", TWO));
  const progress = [];
  const { hands } = reviewLog(log, { seat: 0, onProgress: (step) => progress.push(step) });
  expect(hands.map(({ hand }) => hand)).toEqual([1, 2]);
  expect(progress).toEqual([0, 1, 2].map((done) => ({ done, total: 2 })));
  expect(reviewLog(log, { seat: 0, hand: 2 }).hands).toEqual([hands[1]]);
  expect(() => reviewLog(log, { seat: 0, hand: 3 })).toThrow(refusal("hand-sealed"));
  for (const hand of [0, 4])
    expect(() => reviewLog(log, { seat: 0, hand })).toThrow(refusal("no-such-hand"));
  for (const seat of [-1, 0.5, 2])
    expect(() => reviewLog(log, { seat })).toThrow(refusal("no-such-seat"));

  const hidden = logOf(after("raise surrender", TWO, { reveal: "game" }));
  expect(reviewLog(hidden, { seat: 0 })).toEqual({ seat: 0, hands: [], costliest: [] });
});

test("a log that does not hold is refused with the verifier's finding", () => {
  const log = logOf(after("raise surrender", TWO));
  const wrong = forged(log, (copy) => Object.assign(first(copy, "HandEnded").data, { points: 99 }));
  const finding = expect.objectContaining({ seq: first(log, "HandEnded").seq });
  expect(() => reviewLog(wrong, { seat: 0 })).toThrow(refusal("log-fails", { finding }));
  expect(() => reviewLog([], { seat: 0 })).toThrow(refusal("log-fails"));
  const newer = forged(log, (copy) => Object.assign(copy[0].data, { format: 99 }));
  expect(() => reviewLog(newer, { seat: 0 })).toThrow(refusal("log-newer"));
});

test.each([
  ["frozen/logs/holiday-days", 1],
  ["frozen/logs/in-play", 1],
  ["frozen/logs/no-cut", 0],
  ...count(
    [],
    [
      ["frozen/logs/sealed", 1],
      ["frozen/logs/forfeit", 1],
      ["frozen/logs/absences", 4],
    ],
  ),
])("%s has %i hands to review", (file, revealed) => {
  const { hands, costliest } = reviewLog(readLines(`test/${file}.jsonl`), { seat: 0 });
  expect(hands).toHaveLength(revealed);
  for (const { chart } of hands) {
    const seqs = chart.map(({ seq }) => seq);
    expect(seqs).toEqual([...new Set(seqs)].sort((a, b) => a - b));
    expect(chart.filter(({ chance }) => !(chance >= 0 && chance <= 1))).toEqual([]);
  }
  const losses = hands.flatMap(({ decisions }) => decisions.filter(({ marked }) => marked));
  expect(costliest).toEqual(losses.sort((a, b) => b.loss - a.loss).slice(0, 3));
});
