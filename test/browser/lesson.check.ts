import { expect, test } from "vitest";
import { judgeCard } from "../../domain/lesson/judge-card.ts";
import { STEPS } from "../../domain/lesson/steps.ts";
import { LANGUAGES } from "../../domain/text/catalogue.ts";
import { middleOf } from "../support/browser.ts";
import { expectGerman, GERMAN } from "./german.ts";
import { button, clientOf, expectFits, gamesOf, heading, setUp } from "./phones.ts";

const SMALL_PHONE = { width: 320, height: 568 };

const link = (page, name) => page.getByRole("link", { name });
const topOf = async (control) => (await control.boundingBox()).y;

/** Each control's name, and whether it is right. The right ones come last. */
function answersOf(step, { web, naming, USUAL_PACK }) {
  if (step.task === "bet") {
    const { surrender, accept, raise } = web.controls;
    return [surrender(4), accept(7), raise(10)].map((name, n) => [name, n === 2]);
  }
  return step.hand
    .map((card) => [naming(USUAL_PACK).card(card), judgeCard(step, card).outcome === "won"])
    .sort(([, a], [, b]) => a - b);
}

test.each([
  ["en", {}, expectFits],
  ["de", GERMAN, expectGerman],
])(
  "in %s, a visitor tries every answer without the API, and goes on to a game",
  async (code, options, inspect) => {
    const { web, lesson: text } = LANGUAGES[code];
    const { api, phone } = await setUp(options);
    const page = await phone();
    await page.goto("/");
    await page.getByText(web.gameLists.noneOpen).waitFor();
    await inspect(page, `lesson-${code}-home`);
    const asked = [];
    page.on("request", (request) => asked.push(new URL(request.url()).pathname));
    await link(page, web.homePage.lesson).click();

    const next = link(page, text.lesson.next);
    for (const [n, step] of STEPS.entries()) {
      await heading(page, text.lessonTitles[step.topic]);
      await page
        .getByRole("progressbar", { name: text.lesson.progress(n + 1, STEPS.length) })
        .waitFor();
      await page.setViewportSize(SMALL_PHONE);
      const hand = page.getByRole("region", { name: web.controls.ownCards });
      const top = await topOf(hand);
      for (const [name, isRight] of answersOf(step, LANGUAGES[code])) {
        await button(page, name).click();
        await page.getByRole("button", { name, pressed: true }).waitFor();
        const said = await page.getByRole("status").innerText();
        expect([said.includes(text.lesson.tryAgain), await next.count()], said).toEqual([
          !isRight,
          Number(isRight),
        ]);
        const below = await page.evaluate(
          () => document.documentElement.scrollHeight - innerHeight,
        );
        expect([await topOf(hand), below], said).toEqual([top, 0]);
      }
      await inspect(page, `lesson-${code}-${n + 1}`);
      await next.click();
    }
    await heading(page, text.lessonEnd.title);
    await inspect(page, `lesson-${code}-end`);
    expect(await link(page, text.lessonEnd.rules).getAttribute("href")).toBe("#/rules");
    expect(asked.filter((path) => path.startsWith("/v1"))).toEqual([]);

    await link(page, text.lessonEnd.play).click();
    await heading(page, text.firstGame.title);
    await inspect(page, `lesson-${code}-game`);
    await button(page, text.firstGame.start).click();
    await page.getByRole("region", { name: web.controls.ownCards }).waitFor();
    const learner = await clientOf(page, api);
    await expect.poll(() => gamesOf(learner)).toHaveLength(1);
    const [{ id }] = await gamesOf(learner);
    expect((await learner.view(id)).settings).toMatchObject({ players: 2, hints: true });
    expect(page.troubles).toEqual([]);
  },
);

test("it goes by keyboard, in the chosen pack, and a double tap skips nothing", async () => {
  const { phone } = await setUp();
  const page = await phone();
  await page.addInitScript(() => {
    if (location.host)
      localStorage["karnoffel / preferences"] = '{"suits":"german","pace":"steady"}';
  });
  await page.goto("/#/rules");
  await link(page, "Or learn by playing").click();
  await page.getByText("King, Ober, Unter").waitFor();
  await button(page, "King of Bells").press("Enter");
  await page.getByRole("status").getByText("King of Bells is not of the suit led").waitFor();
  await expectFits(page, "lesson-wrong");
  for (const key of ["Tab", "Tab", "Space"]) await page.keyboard.press(key);
  await page.getByRole("status").getByText("Ober of Leaves is the highest").waitFor();
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await heading(page, "Trumps without power");

  const next = link(page, "Next");
  await page.finger.doubleTap(await middleOf(button(page, "Unter of Acorns")), () =>
    next.waitFor(),
  );
  await page.finger.doubleTap(await middleOf(next), () => heading(page, "The Karnöffel"));
  await page.reload();
  await heading(page, "The Karnöffel");
  await page.goBack();
  await heading(page, "Trumps without power");

  await page.goto("/#/lesson/11");
  await heading(page, "There is no such page");
});

test.each([
  [
    "its code is gone after a deploy",
    "**/lesson-pages.*.js",
    (route) => route.fulfill({ status: 404 }),
  ],
  ["its style sheet cannot be reached", "**/lesson.css", (route) => route.abort()],
])("if %s, the lesson says so and can be tried again", async (_, files, fail) => {
  const { phone } = await setUp();
  const page = await phone();
  await page.route(files, fail, { times: 1 });
  await page.goto("/");
  await link(page, "Learn to play").click();
  await page.getByRole("alert").getByText("could not be loaded").waitFor();
  await button(page, "Try again").click();
  await heading(page, "Take a trick");
  expect(await page.getByRole("alert").count()).toBe(0);
});
