import { wrongStatus } from "../../../domain/game/decide/verdict.ts";
import { findPlayer, peopleIn } from "../../../domain/game/game.ts";
import { seatOnTurn } from "../../../domain/game/turn.ts";
import type { Services } from "../../event-store/services.ts";
import { visibleGame } from "../../event-store/visible.ts";
import { type ApiHandler, apiHandler } from "../../platform/http/handler.ts";
import { Problem } from "../../platform/http/problem.ts";
import { countRequest, type RateLimit } from "../../platform/rate-limit.ts";
import { HINT_SEARCH, knowledgeOf, seedFor } from "../bots/index.ts";
import { accountsOf } from "../players/index.ts";
import type { HINT_OPERATIONS } from "./openapi.ts";
import { phrase, reasonPhrase } from "./phrases.ts";
import { HINT_ROUTES } from "./routes.ts";

export const HINT_RATE: RateLimit = {
  keys: { pk: "rate#hints#", sk: "recent", owner: "player", kind: "temporary" },
  perMinute: 30,
  rule: (most) => phrase((words) => words.perMinute(most)),
};

export function hintsHandler(services: Services): ApiHandler {
  const { compute, log } = services;

  return apiHandler<typeof HINT_OPERATIONS>(services, accountsOf(services), HINT_ROUTES, {
    async getHint({ caller, language, id }) {
      const game = await visibleGame(services, id, caller);
      const player = findPlayer(game, caller.id);
      if (player === null) {
        const detail = phrase((words) => words.notSeated);
        throw new Problem({ code: "not-seated", detail });
      }
      if (!game.settings.hints && peopleIn(game).length > 1) {
        const detail = phrase((words) => words.off);
        throw new Problem({ code: "hints-off", detail });
      }
      if (game.status !== "playing") throw new Problem(wrongStatus(game, "playing"));
      if (player.seat !== seatOnTurn(game)) {
        throw new Problem({ code: "not-your-turn", detail: phrase((words) => words.notOnTurn) });
      }
      await countRequest(services, caller.id, HINT_RATE);
      const knowledge = await knowledgeOf(log, game, caller.id);
      const seed = seedFor("hint", game);
      const { action, why, winChance, assumes } = await compute(HINT_SEARCH, knowledge, seed);
      const reason = reasonPhrase(why)(language);
      return { body: { action, reason, winChance, assumes, version: game.version } };
    },
  });
}
