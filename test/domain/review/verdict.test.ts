import { expect, test, vi } from "vitest";
import { outlookOf } from "../../../domain/bots/strong/strong.ts";
import { verdictOn } from "../../../domain/review/verdict.ts";
import { LANGUAGES } from "../../../domain/text/catalogue.ts";

vi.mock("../../../domain/bots/strong/strong.ts", () => ({
  favouriteMove: () => ({ type: "play", card: "JH" }),
  outlookOf: vi.fn(),
}));

const MOVE = { type: "play", card: "7H" };

/** The verdict where guess n shows the move to lose `lossAt(n)` of the game, and `hand` of the hand. */
function verdictWhere(lossAt, hand = 0) {
  let n = 0;
  const guess = () => [
    { hand: 0.6, game: 0.3 },
    { hand: 0.6 - hand, game: 0.3 - lossAt(n++) },
  ];
  outlookOf.mockReturnValue({ guess, corrected: (shares) => shares });
  return verdictOn({ view: { version: 1 }, events: [] }, MOVE);
}

test.each([
  ["a steady loss", true, () => 0.01],
  ["a gain", false, () => -0.01],
  ["a rounding error", false, () => 1e-16],
  ["a rounding error, whatever becomes of the hand", false, () => 1e-16, 0.3],
  ["a sure but trivial loss", false, () => 0.002, 0.02],
  ["a hand thrown away that matters little to the game", true, () => 0.002, 0.3],
  ["a loss that rests on two guesses", false, (n) => (n % 1000 === 0 ? 0.3 : 0)],
  ["a loss that rests on one run of like guesses", false, (n) => (n < 100 ? 0.3 : 0)],
  ["the same loss, spread over all the guesses", true, (n) => (n % 15 === 0 ? 0.3 : 0)],
])("%s: marked is %s", (_, marked, lossAt, hand) => {
  expect(verdictWhere(lossAt, hand).marked).toBe(marked);
});

test.each([
  ["en", 0.031, /^Playing the 7 of Hearts cost 3\.1% .* Jack of Hearts .* 60% .* 30%\.$/],
  ["en", 0.0002, /cost under 0\.1%/],
  ["de", 0.031, /^Die Herz-7 hat 3,1\s% .* den Herz-Unter .* 60\s% .* 30\s% der Fälle\.$/],
  ["de", 0.0002, /hat unter 0,1\s%/],
])("in %s, a loss of %d is told with the hand's chances, and never as 0", (code, loss, text) => {
  const { terminal, naming, USUAL_PACK } = LANGUAGES[code];
  const decision = { move: MOVE, ...verdictWhere(() => loss, 0.3) };
  expect(terminal.review.verdict(decision, naming(USUAL_PACK))).toMatch(text);
});
