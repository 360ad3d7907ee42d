import type { Move } from "../../../../game/commands.ts";
import type * as en from "../../../en/web/table/review.ts";
import type { Naming } from "../../../message.ts";
import { counted } from "../../grammar.ts";
import { chance, loss } from "../../review.ts";

const BETS = { pass: "Passen", raise: "Erhöhen", accept: "Halten", surrender: "Aussteigen" };

function named(move: Move, n: Naming): string {
  return move.type === "play" ? n.card(move.card) : BETS[move.type];
}

export const reviewPanels: typeof en.reviewPanels = {
  starting: "Das Protokoll wird geprüft …",
  progress: ({ done, total }): string => `Beurteilte Züge: ${done} von ${total}`,
  stay: "Das läuft auf deinem Gerät und endet, wenn du die Seite verlässt.",
  stop: "Abbrechen",
  failed: "Die Analyse ist fehlgeschlagen. Prüfe deine Verbindung und versuch es noch einmal.",
  retry: "Noch einmal versuchen",
  seat: "Wessen Entscheidungen",
  moves: ({ move, best }, n): string =>
    named(move, n) === named(best, n)
      ? `${named(move, n)}. ✓ Das macht auch der Profibot.`
      : `${named(move, n)}. Profibot: ${named(best, n)}.`,
  cost: (lost): string => `Verlust ${loss(lost)}`,
  legend:
    "Der Verlust gibt an, wie stark die Siegchance in der Partie sank. Er steht nur da, wo er eindeutig ist.",
  noDecisions: "Auf diesem Platz gab es nichts zu entscheiden.",
  noTurningPoint: "Diese Runde hatte keinen Wendepunkt.",
  chartTitle: "Chance in dieser Runde:",
  chance,
  chart: (points): string =>
    points.length === 0
      ? "Das Diagramm ist leer."
      : `Die Gewinnchance in dieser Runde: ${points.map((one) => `${chance(one.chance)} ab Schritt ${one.step + 1}`).join(", ")}.`,
  inHand: (hand, moment): string => `Runde ${hand} · ${moment}`,
  costliest: "So stark sank laut Profibot die Siegchance in der Partie:",
  flawless: (decisions): string =>
    decisions === 0
      ? "In dieser Partie hattest du nichts zu entscheiden."
      : `Gut gespielt! Der Profibot hat ${counted(decisions, "Entscheidung", "Entscheidungen")} von dir geprüft und keinen klaren Fehler gefunden.`,
};
