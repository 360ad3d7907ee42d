import * as z from "zod";
import { BOT_LEVELS } from "../../../domain/game/events.ts";
import { type ApiDocs, documented } from "../../platform/openapi/docs.ts";
import { move } from "../../platform/openapi/outputs.ts";
import { exampleGame } from "../games/index.ts";
import { HINT_ROUTES } from "./routes.ts";

export const HINT_OPERATIONS = documented(HINT_ROUTES, {
  getHint: {
    summary: "Ask what the strong bot would do in your place",
    description:
      "For the player on turn, where `hints` is on or every other player is a bot. It knows only " +
      "what you know.",
    reply: z.object({
      action: move,
      reason: z.string(),
      winChance: z
        .number()
        .min(0)
        .max(1)
        .describe(
          "The chance that your team takes three tricks after `action`, if nobody surrenders.",
        ),
      assumes: z
        .enum(BOT_LEVELS)
        .describe(
          "The bot that `winChance` takes to play on in every seat, yours too. It is `strong`, whoever sits there.",
        ),
      version: z.int().describe("The version that it was worked out for."),
    }),
    problems: [
      "not-seated",
      "hints-off",
      "not-found",
      "not-your-turn",
      "wrong-status",
      "limit-reached",
    ],
    example: () => ({
      reply: {
        action: { type: "accept" },
        reason: "Your cards are about as good as theirs, so 3 more points are worth the risk.",
        winChance: 0.48,
        assumes: "strong",
        version: exampleGame().raised.version,
      },
    }),
  },
});

export const HINT_DOCS: ApiDocs = {
  tag: { name: "hints", description: "Advice from the strong bot." },
  routes: HINT_OPERATIONS,
};
