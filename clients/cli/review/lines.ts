import { nth } from "../../../domain/lists.ts";
import type { ChartPoint, Decision, HandReview, Review } from "../../../domain/review/report.ts";
import { opponentsOf, teamOf } from "../../../domain/rules/seats.ts";
import { NAMING, suitName } from "../play/words.ts";
import { columns } from "../terminal.ts";
import { words } from "../words.ts";

const BARS = [..."▁▂▃▄▅▆▇█"];

const { review, reviewCommand: said } = words;

/** A review in words. The costliest decisions come last, where they stay on the screen. */
export function reviewLines({ seat, hands, costliest }: Review, name: string): string[] {
  const decisions = hands.flatMap((hand) => hand.decisions);
  const marked = decisions.filter((decision) => decision.marked).length;
  const summary =
    marked === 0
      ? [unmarked(decisions)]
      : [
          said.tally({ marked, moves: decisions.length }),
          said.costliest(costliest.length),
          ...costliest.map(rankedLine),
        ];
  return [
    said.heading({ seat, name }),
    review.assumption,
    said.legend,
    ...hands.flatMap((hand) => ["", headingOf(hand), ...bodyOf(hand).map((line) => `  ${line}`)]),
    "",
    ...summary,
  ];
}

function headingOf({ hand, seat, trump, result }: HandReview): string {
  const ending =
    result === null
      ? said.cutShort
      : said.result({
          won: result.team === teamOf(seat),
          points: result.points,
          surrendered: result.reason === "surrender",
          score: `${result.score[teamOf(seat)]}-${result.score[opponentsOf(seat)]}`,
        });
  return `${said.hand({ hand, trump: suitName(trump) })} ${ending}`;
}

function bodyOf({ decisions, autoplayed, chart, turningPoint }: HandReview): string[] {
  const mistakes = decisions
    .filter(({ marked }) => marked)
    .map((decision) => `${review.moment(decision.moment)}: ${review.verdict(decision, NAMING)}`);
  return [
    ...(chart.length > 1 ? chartLines(chart) : []),
    ...(mistakes.length > 0 ? mistakes : [unmarked(decisions)]),
    ...(autoplayed > 0 ? [said.autoplayed(autoplayed)] : []),
    ...(turningPoint === null ? [] : [review.turningPoint(turningPoint, NAMING)]),
  ];
}

function unmarked({ length }: readonly Decision[]): string {
  return length === 0 ? said.noChoice : said.noMistake(length);
}

/** A row of bars, grouped over a row of betting rounds and tricks. */
function chartLines(chart: readonly ChartPoint[]): string[] {
  const groups = new Map<string, string>();
  for (const { moment, chance } of chart) {
    const label = said.column(moment);
    groups.set(
      label,
      (groups.get(label) ?? "") + nth(BARS, Math.round(chance * (BARS.length - 1))),
    );
  }
  return columns([[...groups.values()], [...groups.keys()]]);
}

function rankedLine(decision: Decision, index: number): string {
  const where = said.inHand({ hand: decision.hand, moment: review.moment(decision.moment) });
  return `  ${index + 1}. ${where}: ${review.verdict(decision, NAMING)}`;
}
