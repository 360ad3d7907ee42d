import { isSameMove } from "../../../domain/game/commands.ts";
import type { GameEvent } from "../../../domain/game/events.ts";
import type { Game } from "../../../domain/game/game.ts";
import { upcastEvents } from "../../../domain/game/upcast.ts";
import type { GameLog } from "../../event-store/game-log.ts";
import type { PlannedMove } from "./stored-plan.ts";

/** Those that the log bears out. The player, or the clock, may have been quicker than the plan. */
export async function playedOf(
  log: GameLog,
  game: Game,
  tried: readonly PlannedMove[],
): Promise<PlannedMove[]> {
  const seqs = tried.map(({ seq }) => seq).filter((seq) => seq <= game.version);
  if (seqs.length === 0) return [];
  const events = upcastEvents(
    game,
    await log.events(game.id, Math.min(...seqs), Math.max(...seqs)),
  );
  return tried.filter((move) => events.some((event) => records(event, move)));
}

function records({ seq, type, data }: GameEvent, move: PlannedMove): boolean {
  if (seq !== move.seq || (type !== "BetMade" && type !== "CardPlayed") || data.auto) return false;
  return isSameMove(
    move.action,
    type === "BetMade" ? { type: data.bet } : { type: "play", card: data.card },
  );
}
