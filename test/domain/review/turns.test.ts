import { expect, test } from "vitest";
import { verifiedLog } from "../../../domain/audit/verify.ts";
import { range } from "../../../domain/lists.ts";
import { seatHands } from "../../../domain/review/turns.ts";
import { verdictOn } from "../../../domain/review/verdict.ts";
import { knowledgeAt, turnsOf } from "../../support/bots.ts";
import { count, longTest } from "../../support/counts.ts";
import { copyOf } from "../../support/forgery.ts";

test.each([2, 4, 6, 8])("from its log, each of %i seats knows just what it knew", (players) => {
  for (const game of range(count(3, 20))) {
    const live = [];
    let table;
    for (table of turnsOf(`review ${game}`, players, { cuts: game % 2 ? "sealed" : "open" })) {
      if (Math.max(...table.game.hand.tricksWon) < 3) live.push(knowledgeAt(table));
    }
    const { report, events } = verifiedLog(copyOf(table));
    const numbers = report.hands.map(({ hand }) => hand);
    const rebuilt = range(players)
      .flatMap((seat) => [...seatHands(events, seat, numbers).values()])
      .flatMap(({ turns }) => turns)
      .filter(({ seq }) => !events[seq - 1].data.auto)
      .sort((a, b) => a.seq - b.seq);
    expect(rebuilt.map(({ knowledge }) => knowledge)).toEqual(live);
  }
});

longTest("a marked loss is still a loss under another seed", () => {
  const again = [];
  for (const game of range(12)) {
    for (const table of turnsOf(`alarms ${game}`, game % 2 ? 2 : 4, { target: 1 })) {
      const { view, events } = knowledgeAt(table);
      const move = table.legal.at(-1);
      if (!verdictOn({ view, events }, move).marked) continue;
      again.push(verdictOn({ view: { ...view, version: -view.version }, events }, move).loss);
    }
  }
  expect(again.length).toBeGreaterThan(20);
  expect(again.filter((loss) => loss <= 0).length / again.length).toBeLessThan(0.05);
});
