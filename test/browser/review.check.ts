import { expect, test } from "vitest";
import { reviewLog } from "../../domain/review/review.ts";
import { LANGUAGES } from "../../domain/text/catalogue.ts";
import { review as german } from "../../domain/text/de/review.ts";
import { review } from "../../domain/text/en/review.ts";
import { DESKTOP, middleOf } from "../support/browser.ts";
import { ok, playOn, startGame } from "../support/client.ts";
import { CONTROLS, hold, moveUntil } from "../support/web-table.ts";
import { expectGerman, setUpGerman } from "./german.ts";
import { button, expectFits, setUp } from "./phones.ts";

const WORKER = "**/review-worker.js";
const NAMING = LANGUAGES.en.naming("french");

/** Deals anew until the domain's review of seat 0 is as wanted, so that no test depends on a deal. */
async function gameWhere(api, settings, play, wanted) {
  const people = await api.crowd(2);
  for (let tries = 0; tries < 60; tries++) {
    const created = await people[0].create({ players: 2, visibility: "public", ...settings });
    const { id, players } = ok(await people[1].join(created));
    const seats = players[0].seat === 0 ? people : people.toReversed();
    await play({ id, seats });
    const log = await api.events(id);
    const expected = reviewLog(log, { seat: 0 });
    if (wanted(expected)) return { id, seats, log, expected };
  }
  throw new Error("No deal gave such a game");
}

/** The first hand is played out. From then on both raise when they can, and else surrender. */
async function blunder(game) {
  await moveUntil(game, ({ hand }) => hand.number === 2);
  const choose = (legal) =>
    ["raise", "surrender"].map((type) => legal.find((one) => one.type === type)).find(Boolean);
  await playOn(game, { choose });
}

/** Three decisions or more are marked, and the first hand has a marked card and a turning point. */
const blunderedGame = (api) =>
  gameWhere(
    api,
    { target: 21 },
    blunder,
    ({ costliest, hands: [{ decisions, turningPoint }] }) =>
      costliest.length === 3 && turningPoint !== null && decisions.some(isMarkedCard),
  );
const isMarkedCard = ({ marked, move }) => marked && move.type === "play";

/** Each control's place on the page. */
const placesOf = (page, css) =>
  page.locator(css).evaluateAll((all) =>
    all.map((one) => {
      const { x, y } = one.getBoundingClientRect();
      return [one.textContent, Math.round(x), Math.round(y + scrollY)];
    }),
  );

/** Serves a worker that reports some progress, and never finishes. */
const stall = (page) =>
  page.route(WORKER, (route) =>
    route.fulfill({
      contentType: "text/javascript",
      body: `onmessage = () => postMessage({ status: "working", progress: { done: 2, total: 9 } });`,
    }),
  );

test("a replay has its review from a worker, and the chart, the list and the address lead to steps", async () => {
  const { api, phone } = await setUp();
  const { id, seats, log, expected } = await blunderedGame(api);
  const [{ decisions, turningPoint }] = expected.hands;
  const mistake = decisions.find(isMarkedCard);
  const page = await phone(seats[0]);
  const release = await hold(page, WORKER, "GET");
  await page.goto(`/#/games/${id}/hands/1`);
  await page.getByText("Verified in your browser").waitFor();
  await page.getByRole("progressbar").waitFor();
  const [rows, slider] = [page.locator(".decision"), page.getByRole("slider")];
  expect(await rows.count()).toBe(0);
  const fixed = ".stepper button, .felt, select, a.button";
  const before = await placesOf(page, fixed);
  const asked = [];
  page.on("request", (request) => request.url().includes("/v1/games") && asked.push(request.url()));
  const started = page.waitForEvent("worker");
  release();
  expect((await started).url()).toMatch(/\/review-worker\.js$/);

  await page.getByText(review.turningPoint(turningPoint, NAMING)).waitFor();
  await expect.poll(() => page.workers()).toEqual([]);
  expect(await placesOf(page, fixed)).toEqual(before);
  const costs = (await rows.allInnerTexts()).map((text) => text.includes("Cost "));
  expect(costs).toEqual(decisions.map(({ marked }) => marked));
  const topOf = async (name) => (await page.getByRole("region", { name }).boundingBox()).y;
  expect(await topOf("Review")).toBeLessThan(await topOf("Was it fair?"));

  const verdict = page.getByRole("status").locator(".verdict");
  for (const [n, decision] of decisions.entries()) {
    await rows.nth(n).press("Enter");
    await expect.poll(() => verdict.allInnerTexts()).toEqual([review.verdict(decision, NAMING)]);
    expect(await rows.nth(n).getAttribute("aria-current")).toBe("step");
    expect((await slider.boundingBox()).y).toBeGreaterThanOrEqual(0);
  }

  await slider.press("Home");
  await verdict.waitFor({ state: "detached" });
  const mark = decisions.filter(({ marked }) => marked).indexOf(mistake);
  await page.finger.tap(await middleOf(page.locator(".chance-chart .marked circle").nth(mark)));
  await verdict.getByText(review.verdict(mistake, NAMING)).waitFor();
  const step = Number(await slider.inputValue()) + 1;
  const chance = `${Math.round(100 * mistake.afterMove.hand)}%`;
  expect(await page.locator("figcaption b").innerText()).toBe(chance);
  const chart = page.getByRole("img", { name: /^The chance of winning the hand: \d+% from step/ });
  await expectFits(page, "review-replay");
  await page.waitForURL(`/#/games/${id}/hands/1?seat=0&step=${step}`);
  const { x, y } = await chart.boundingBox();
  await page.finger.tap({ x: x + 1, y: y + 5 });
  await page.getByText("step 1 of").waitFor();

  const other = reviewLog(log, { seat: 1, hand: 1 }).hands[0].decisions[0];
  await page.getByRole("combobox", { name: "Whose decisions" }).selectOption({ index: 1 });
  await page.locator('.decision[href*="seat=1"]').first().click();
  await verdict.getByText(review.verdict(other, NAMING)).waitFor();
  await page.waitForURL(/seat=1/);
  await page.goto(`/#/games/${id}/hands/1?seat=0&step=${step}`);
  await verdict.getByText(review.verdict(mistake, NAMING)).waitFor();
  expect([asked, page.troubles]).toEqual([[], []]);

  const spectator = await phone();
  await spectator.setViewportSize(DESKTOP);
  await spectator.goto(page.url());
  await spectator.getByText(review.verdict(mistake, NAMING)).waitFor();
  await spectator.goto(`/#/games/${id}/hands/1?seat=7&step=999`);
  await spectator.getByText(/step (\d+) of \1\./).waitFor();
  expect(await spectator.getByRole("combobox").inputValue()).toBe("0");
  expect(spectator.troubles).toEqual([]);
});

test("a game's end finds the three costliest decisions at a tap, and moves no control", async () => {
  const { api, phone } = await setUp();
  const { id, seats, expected } = await blunderedGame(api);
  const page = await phone(seats[0]);
  const fetched = [];
  page.on("request", (request) => fetched.push(new URL(request.url()).pathname));
  await page.goto(`/#/games/${id}`);
  await button(page, "Find them").waitFor();
  await expectFits(page, "review-offer");
  expect(fetched.filter((path) => /review|costliest|replay/.test(path))).toEqual([]);
  const others = `${CONTROLS}:not(.game-review *), .prompt`;
  const before = await placesOf(page, others);

  const release = await hold(page, WORKER, "GET");
  await button(page, "Review").click();
  const panel = page.getByRole("region", { name: "Your costliest decisions" });
  await panel.getByRole("progressbar").waitFor();
  await expectFits(page, "review-working");
  release();
  const links = panel.getByRole("link");
  await links.nth(2).waitFor();
  expect(await links.count()).toBe(3);
  expect(await placesOf(page, others)).toEqual(before);
  await expectFits(page, "review-costliest");

  for (const [n, decision] of expected.costliest.entries()) {
    await links.nth(n).click();
    const status = page.getByRole("status").filter({ hasText: `Hand ${decision.hand}, step` });
    await status.getByText(review.verdict(decision, NAMING)).waitFor();
    await page.goBack();
  }
  await links.nth(2).waitFor();
  // The replays, and the table after each, had the review that was already made.
  expect(fetched.filter((path) => path === "/review-worker.js")).toHaveLength(1);
  expect(page.troubles).toEqual([]);
});

test("a game with nothing marked says so", async () => {
  const { api, phone } = await setUp();
  async function play(game) {
    await playOn(game, { moves: 1 });
    ok(await game.seats[1].act(game.id, { type: "resign" }));
  }
  const isClean = ({ costliest, hands }) => hands[0].decisions.length > 0 && !costliest[0];
  const { id, seats } = await gameWhere(api, {}, play, isClean);
  const page = await phone(seats[0]);
  await page.goto(`/#/games/${id}`);
  await button(page, "Find them").press("Enter");
  const said = page.getByRole("status").getByText("Well played!");
  expect(await said.innerText()).toContain("1 decision of yours");
  await page.goto(`/#/games/${id}/hands/1?seat=1`);
  await page.getByText("There was nothing to decide for this seat.").waitFor();
  await expectFits(page, "review-empty");
});

test("a worker that does not load, or throws, can be tried again, and a false log is refused", async () => {
  const { api, phone } = await setUp();
  const game = await startGame(api, { players: 2, target: 1 });
  await playOn(game);
  const page = await phone(game.foreman);
  const throwing = { contentType: "text/javascript", body: "onmessage = () => { throw 1; };" };
  const faults = [(route) => route.abort(), (route) => route.fulfill(throwing)];
  await page.route(WORKER, (route) =>
    faults.length > 0 ? faults.shift()(route) : route.fallback(),
  );
  await page.goto(`/#/games/${game.id}/hands/1`);
  for (const left of [1, 0]) {
    await expect.poll(() => faults.length).toBe(left);
    await page.getByRole("alert").getByText("The review could not be worked out").waitFor();
    await expectFits(page, "review-failed");
    await button(page, "Try again").press("Enter");
  }
  await page.locator(".decision").first().waitFor();
  expect(await page.getByRole("alert").count()).toBe(0);

  await page.route("**/events?*", async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/"points":\d+/, '"points":99');
    await route.fulfill({ response, body });
  });
  await page.reload();
  await page.getByText("so it cannot be reviewed").waitFor();
  expect(await button(page, "Try again").count()).toBe(0);
});

test("changing seat, stopping and leaving each end the worker", async () => {
  const { api, phone } = await setUp();
  const game = await startGame(api, { players: 4, target: 1 });
  await playOn(game);
  const page = await phone(game.seats[2]);
  await stall(page);
  async function expectEnds(action) {
    await page.getByRole("progressbar", { name: "Moves judged: 2 of 9" }).waitFor();
    await expect.poll(() => page.workers()).toHaveLength(1);
    const [worker] = page.workers();
    await action();
    await expect.poll(() => page.workers().includes(worker)).toBe(false);
  }
  await page.goto(`/#/games/${game.id}/hands/1`);
  const seat = page.getByRole("combobox", { name: "Whose decisions" });
  expect(await seat.inputValue()).toBe("2");
  await expectEnds(() => seat.selectOption({ index: 1 }));
  await expectEnds(() => page.getByRole("link", { name: "Back to the table" }).press("Enter"));
  await button(page, "Review").press("Enter");
  await expectEnds(() => button(page, "Stop").press("Enter"));
  await button(page, "Find them").press("Enter");
  await expectEnds(() => button(page, "Rematch").press("Enter"));
  expect(page.workers()).toEqual([]);
});

test("a hand that is still sealed has no review", async () => {
  const { api, phone } = await setUp();
  const game = await startGame(api, { players: 2, reveal: "game" });
  await moveUntil(game, ({ hand }) => hand.number === 2);
  const page = await phone(game.foreman);
  await stall(page);
  await page.goto(`/#/games/${game.id}/hands/1`);
  await page.getByRole("alert").waitFor();
  expect(page.workers()).toEqual([]);
  await page.getByRole("link", { name: "Back to the table" }).click();
  await page.getByRole("region", { name: "Your hand" }).waitFor();
  expect(await button(page, "Review").count()).toBe(0);

  ok(await game.responder.act(game.id, { type: "resign" }));
  await page.unroute(WORKER);
  await button(page, "Review").waitFor();
  await page.getByRole("link", { name: "Hand 1", exact: true }).click();
  await page.locator(".decision").first().waitFor();
});

test("the review is in German, with the cards of the chosen pack", async () => {
  const { api, phone } = await setUpGerman();
  const { id, seats, expected } = await blunderedGame(api);
  const mistake = expected.hands[0].decisions.find(isMarkedCard);
  const page = await phone(seats[0]);
  const names = ["Player 0", "Player 1"];
  await page.goto(`/#/games/${id}`);
  await button(page, "Analyse").waitFor();
  await expectGerman(page, "de-review-offer", names);
  await button(page, "Analyse").click();
  await page.locator(".decision").nth(2).waitFor();
  await expectGerman(page, "de-review-costliest", names);

  for (const suits of ["french", "german"]) {
    const naming = LANGUAGES.de.naming(suits);
    await page.evaluate(
      (text) => {
        localStorage["karnoffel / preferences"] = text;
      },
      JSON.stringify({ suits, pace: "steady" }),
    );
    await page.goto("about:blank");
    await page.goto(`/#/games/${id}/hands/1`);
    const row = page.locator(".decision", { hasText: german.moment(mistake.moment) });
    expect(await row.innerText()).toContain(`Profibot: ${naming.card(mistake.best.card)}`);
    await row.click();
    await page.getByText(german.verdict(mistake, naming)).waitFor();
    await expectGerman(page, "de-review-replay", [...names, "karnoffel verify"]);
  }
  expect(page.troubles).toEqual([]);
});
