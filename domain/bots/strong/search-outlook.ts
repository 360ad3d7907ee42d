import type { Move } from "../../game/commands.ts";
import { codeOf } from "../fast/codes.ts";
import { type Knowledge, ownTurn } from "../knowledge.ts";
import type { Chances, Outlook } from "../outlook.ts";
import type { Random } from "../random.ts";
import { calibrated } from "./calibrated.ts";
import { evidenceOf } from "./evidence.ts";
import { gameChance, plainGameChance } from "./game-chance.ts";
import { RoundsAhead } from "./rounds-ahead.ts";
import { type Beliefs, Sampler } from "./sampler.ts";

/** The hand strength from which the seat is taken to raise in later rounds. */
const RAISES_ABOVE = 0.5;
/** The styles that are nearest to the strong bot's own. */
const ALL_STRONG: Beliefs = { partners: [1, 0, 0], opponents: [1, 0, 0], bets: [1, 0, 0, 0] };

export function searchOutlook(knowledge: Knowledge, random: Random): Outlook {
  const { seat, hand, weNeed, theyNeed } = ownTurn(knowledge.view);
  const sampler = new Sampler(evidenceOf(knowledge), random, ALL_STRONG);
  const { position } = sampler.evidence;
  const round = (hand.round ?? 1) - 1;
  const ahead = new RoundsAhead(sampler, weNeed, theyNeed, 0);
  ahead.raiseAbove = RAISES_ABOVE;
  const chanceAt = knowledge.view.settings.rules === "plain" ? plainGameChance : gameChance;
  const ifWon = chanceAt(weNeed - hand.stake, theyNeed);
  const ifLost = chanceAt(weNeed, theyNeed - hand.stake);

  function guess(moves: readonly Move[]): Chances[] {
    let won = 0;
    if (hand.phase === "betting") won = ahead.nextDeal(round);
    else sampler.next();
    return moves.map((move) => {
      if (move.type !== "play")
        return { hand: won, game: ahead.after(move.type, round, hand.stake) };
      const wins = sampler.wins(position.slotOf(seat, codeOf(move.card, hand.trump)));
      return { hand: wins, game: wins === 1 ? ifWon : ifLost };
    });
  }

  function corrected(shares: Chances): Chances {
    const chance = calibrated(shares.hand, knowledge.view);
    const game = hand.phase === "betting" ? shares.game : ifLost + chance * (ifWon - ifLost);
    return { hand: chance, game };
  }
  return { guess, corrected };
}
