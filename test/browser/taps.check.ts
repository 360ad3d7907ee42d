import { expect, test } from "vitest";
import { finger, middleOf } from "../support/browser.ts";
import { ok } from "../support/client.ts";
import {
  button,
  CONTROLS,
  drawn,
  inTrick,
  move,
  moveUntil,
  PLAYABLE,
  webTable,
} from "../support/web-table.ts";

/** Notes each click that gets past the guard, by the words of its control. */
const noteClicks = (page) =>
  page.addInitScript(() => {
    window.clicked = [];
    document.addEventListener(
      "click",
      ({ target }) => {
        const control = target.closest("button, a, input");
        if (control) window.clicked.push(control.textContent);
      },
      true,
    );
  });
const clicked = (page) => page.evaluate("clicked.splice(0)");

/** Notes every write that the page sends, by its type or else its route. */
function noteWrites(page) {
  const writes = [];
  page.on("request", (request) => {
    if (request.method() !== "POST") return;
    writes.push(request.postDataJSON().type ?? request.url().split("/").at(-1));
  });
  return writes;
}

/** What a control must send, by its words. Any other must send nothing. */
const WRITES = [
  [/^(Pass|Accept|Raise|Surrender)/, (words) => words.split(" ")[0].toLowerCase()],
  [/^(Take your seat again|Play for yourself again|End your holiday)/, () => "resume"],
  [/^Let the service/, () => "away"],
  [/^Resign/, () => "resign"],
  [/^Say$/, () => "talk"],
  [/^Rematch$/, () => ["rematch", "cut"]],
];

const tomorrow = () => new Date(Date.now() + 864e5).toISOString();

/** Each makes a position, and seats the page in it. Between them they show every control. */
const POSITIONS = {
  async "answering a raise"(game, { sit }) {
    await move(game, "raise");
    await sit(game.responder, game);
  },
  async "opening the betting, on holiday"(game, { sit }) {
    ok(await game.foreman.act(game.id, { type: "holiday", until: tomorrow() }));
    await sit(game.foreman, game);
  },
  async "playing a card, with a notice open"(game, { sit, page }) {
    await sit(await moveUntil(game, inTrick(1)), game);
    await button(page, "Powers").press("Enter");
  },
  async "catching up"(game, { sit, page }) {
    await sit(game.foreman, game);
    await moveUntil(game, ({ hand }) => hand.number === 2);
    await page.locator('.tools [aria-disabled="false"]', { hasText: "Skip" }).waitFor();
  },
  async "long away"(game, { sit }) {
    ok(await game.foreman.act(game.id, { type: "away" }));
    await moveUntil(game, ({ hand }) => hand.number === 5);
    await sit(game.foreman, game);
  },
  async "after the end"(game, { sit }) {
    ok(await game.responder.act(game.id, { type: "resign" }));
    await sit(game.foreman, game);
  },
};

test("a double tap on any control does what one tap does, and no more", {
  timeout: 900_000,
}, async () => {
  const table = await webTable();
  const { page, start } = table;
  await noteClicks(page);
  const [writes, touch, tried] = [noteWrites(page), await finger(page), new Set()];
  page.on("dialog", (dialog) => dialog.accept());
  /** One of each kind is enough: cards are alike, and so are words that differ by a number. */
  const untried = async () =>
    (
      await page.locator(CONTROLS).evaluateAll((all) =>
        all.map((one, index) => {
          const words = one.matches(".held") ? "card" : one.textContent || one.ariaLabel;
          const off = one.ariaDisabled === "true" ? "unusable " : "";
          return { index, text: one.textContent, kind: off + words.replace(/ \d+.*/, "") };
        }),
      )
    ).find(({ kind }) => !tried.has(kind));

  for (const [position, prepare] of Object.entries(POSITIONS)) {
    for (let changed = true; ; ) {
      if (changed) await prepare(await start({ players: 2 }), table);
      const next = await untried();
      if (next === undefined) break;
      const { index, text, kind } = next;
      tried.add(kind);
      if (kind === "Say") await page.getByLabel("Say something").fill("Good luck");
      const expected = kind === "card" ? "play" : WRITES.find(([is]) => is.test(kind))?.[1](kind);
      await clicked(page);
      writes.length = 0;

      // The second half lands on the page as the first has left it, which is the worst case.
      const answered = expected && page.waitForResponse((one) => one.request().method() === "POST");
      await touch.doubleTap(await middleOf(page.locator(CONTROLS).nth(index)), async () => {
        await answered;
        if (kind === "Rematch") await page.getByText("is invited").waitFor();
        await page.waitForTimeout(200);
      });
      await drawn(page);
      expect
        .soft({ clicked: await clicked(page), writes }, `${kind}, ${position}`)
        .toEqual({ clicked: [text], writes: expected ? [expected].flat() : [] });
      // A review that is under way changes its controls by itself.
      const opens = ["Block…", "Review", "Find them"].includes(kind);
      changed = Boolean(expected) || opens || !/games\/\w+$/.test(page.url());
    }
  }
  expect([...tried]).toEqual(
    expect.arrayContaining([
      ...["card", "Pass", "Accept", "Raise to", "Surrender", "Hint", "Powers", "Talk", "×"],
      ...["Skip ahead", "Take your seat again", "End your holiday", "Resign", "Say", "Rematch"],
      ...["Block…", "Player", "Review", "Find them"],
      ...["Show the earlier moves too", "Let the service play for you", "Hand"],
    ]),
  );
});

test("a choice takes no press that began before it, and no second half, but takes the next tap", async () => {
  const { page, sit, start } = await webTable();
  const game = await start({ players: 2 });
  const [writes, touch] = [noteWrites(page), await finger(page)];
  await sit(game.responder, game, "brisk");
  const row = await page.locator(".choices").boundingBox();
  const surrender = { x: row.x + row.width * 0.85, y: row.y + row.height / 2 };

  await touch.doubleTap(surrender, async () => {
    await move(game, "raise");
    await button(page, "Surrender").waitFor();
  });
  await drawn(page);
  expect(writes).toEqual([]);

  await touch.tap(surrender);
  await expect.poll(() => writes).toEqual(["surrender"]);

  // The same card, pressed while it is another's turn and let go on one's own.
  const leader = await moveUntil(game, inTrick(0));
  await sit(
    game.seats.find((one) => one !== leader),
    game,
    "brisk",
  );
  const card = await middleOf(page.locator(".held").first());
  await page.mouse.move(card.x, card.y);
  await page.mouse.down();
  await move(game);
  await page.locator(PLAYABLE).first().waitFor();
  await page.mouse.up();
  await drawn(page);
  expect(writes).toEqual(["surrender"]);

  // Two quick taps in different places are both meant.
  await touch.tap(await middleOf(button(page, "Powers")));
  await touch.tap(card, 0.1);
  await expect.poll(() => writes).toEqual(["surrender", "play"]);
});

test("a double click acts once, and the keyboard as often as it is pressed", async () => {
  const { page, sit, start } = await webTable({});
  const game = await start({ players: 2 });
  await sit(game.foreman, game);
  const powers = button(page, "Powers");
  await powers.dblclick();
  expect(await powers.getAttribute("aria-expanded")).toBe("true");
  const states = [];
  for (const key of ["Enter", "Enter", "Space"]) {
    await powers.press(key);
    states.push(await powers.getAttribute("aria-expanded"));
  }
  expect(states).toEqual(["false", "true", "false"]);
});

test.for([
  [2, 320, 568],
  [4, 390, 844],
  [8, 390, 844],
  [4, 1280, 800],
])("no control moves in a whole hand of %i seats at %i px", async ([players, width, height]) => {
  const { page, sit, start } = await webTable({ viewport: { width, height } });
  const game = await start({ players, playOut: true });
  await sit(game.responder, game, "brisk");
  // After each change to the page, every control must be where it was first seen.
  await page.evaluate((css) => {
    const places = new Map();
    Object.assign(window, { moved: new Set(), captions: new Set() });
    const look = () => {
      window.captions.add(document.querySelector(".caption").textContent);
      for (const one of document.querySelectorAll(css)) {
        const { x, y, width, height } = one.getBoundingClientRect();
        const place = [x, y + scrollY, width, height].map(Math.round).join();
        const name = one.matches(".held, a")
          ? one
          : (one.ariaLabel ?? one.textContent.split(" ")[0]);
        if (!places.has(name)) places.set(name, place);
        if (places.get(name) !== place) window.moved.add(one.textContent);
      }
    };
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(look).observe(document.body, all);
    look();
  }, CONTROLS);

  await move(game, "raise");
  await button(page, "Hint").click();
  await page.locator(".bet.hinted").waitFor();
  ok(await game.foreman.post(`/v1/games/${game.id}/talk`, { text: "Take it. ".repeat(20) }));
  await button(page, "Accept").click();
  await page.locator(".bet").first().waitFor({ state: "detached" });
  await expect.poll(async () => (await game.foreman.view(game.id)).hand.offer).toBe(null);
  await moveUntil(game, ({ hand }) => hand.number === 2);
  await page.getByRole("link", { name: "Hand 1" }).waitFor({ timeout: 90_000 });

  expect(await page.evaluate("[...moved]")).toEqual([]);
  const steps = (await page.evaluate("[...captions]")).filter((line) => / played /.test(line));
  expect(steps.length).toBeGreaterThanOrEqual(players * 4);
});
