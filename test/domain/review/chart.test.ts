import { expect, test } from "vitest";
import { chartOf } from "../../../domain/review/chart.ts";

const trick = (number) => ({ phase: "tricks", number });
const MOVE = { type: "play", card: "KS" };

/** Two players. The seat leads to trick 1, and plays last to tricks 2 and 3. The hand is lost. */
function turningPointOf(chances) {
  const turns = [10, 14, 17].map((seq, index) => ({
    seq,
    moment: trick(index + 1),
    move: MOVE,
    verdict: { afterBest: { hand: chances[index][0] }, afterMove: { hand: chances[index][1] } },
  }));
  const tricks = [
    { seq: 12, card: "JH" },
    { seq: 15, card: "6H" },
    { seq: 18, card: "2H" },
  ];
  return chartOf(turns, { tricks, decided: { seq: 18, moment: trick(3), won: false } })
    .turningPoint;
}

const steady = (...chances) => chances.map((chance) => [chance, chance]);

test("a trick that was still open is named, with the event that shows it", () => {
  expect(turningPointOf(steady(0.8, 0.6, 0.6))).toMatchObject({
    seq: 12,
    moment: trick(1),
    trickTaker: "JH",
    ownMove: null,
  });
});

test("after a trick that the seat itself closed, the next one's cards are the cause", () => {
  expect(turningPointOf(steady(0.8, 0.8, 0.5))).toMatchObject({
    seq: 16,
    moment: trick(3),
    trickTaker: null,
  });
});

test("the seat's own card comes before a bigger step to the result", () => {
  const chances = [...steady(0.9, 0.9), [0.9, 0.7]];
  expect(turningPointOf(chances)).toMatchObject({ seq: 17, ownMove: MOVE });
});

test("the result is the turning point if nothing else moved, and a hopeless hand has none", () => {
  expect(turningPointOf(steady(0.5, 0.55, 0.5))).toMatchObject({ seq: 18, to: { chance: 0 } });
  expect(turningPointOf(steady(0.05, 0.05, 0))).toBeNull();
});
