import { isSameMove, type Move } from "../../../domain/game/commands.ts";
import type { PlayerId } from "../../../domain/game/events.ts";
import type { Game } from "../../../domain/game/game.ts";
import { isRejection } from "../../../domain/game/rejection.ts";
import { plannedMove } from "../../../domain/plans/plan.ts";
import type { Services } from "../../event-store/services.ts";
import { type QueueHandler, queueHandler } from "../../platform/queue/handler.ts";
import { PLAN_QUEUE, type PlanTurn } from "./queue.ts";
import { planKey, type StoredPlan } from "./stored-plan.ts";
import { tellTurn } from "./turn.ts";

/** Makes one move for each message, or tells the turn. The next one comes from the log's stream. */
export function planWorker(services: Services): QueueHandler {
  const { documents, games } = services;

  /** Noted first, so that whoever sees the move and then reads the plan finds it there. */
  async function chooseAndNote(game: Game, player: PlayerId): Promise<Move | null> {
    const seq = game.version + 1;
    const plan = await documents.change<StoredPlan | null>(planKey(player, game.id), (before) => {
      const action = before && plannedMove(game, before);
      if (before === null || action === null) return before;
      const isNoted = before.tried.some((one) => one.seq === seq && isSameMove(one.action, action));
      return isNoted ? before : { ...before, tried: [...before.tried, { seq, action }] };
    });
    return plan && plannedMove(game, plan);
  }

  async function move({ game: id, version, player }: PlanTurn): Promise<null> {
    const game = await games.load(id);
    // Whatever changed the version has a record of its own, which asks again if need be.
    if (game?.version !== version) return null;
    const action = await chooseAndNote(game, player);
    if (action === null) {
      // The plan was changed or cancelled after the turn's notice had been held back for it.
      await tellTurn(services, game);
      return null;
    }
    const outcome = await games.submit(id, { type: "act", player, action, version });
    if (isRejection(outcome) && outcome.code !== "stale-version") {
      throw new RangeError("A planned move was refused");
    }
    return null;
  }

  return queueHandler(services, PLAN_QUEUE, { gameOf: ({ game }) => game, work: move });
}
