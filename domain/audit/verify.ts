import type { GameEvent } from "../game/events.ts";
import type { Game } from "../game/game.ts";
import { upcastLog } from "../game/upcast.ts";
import type { AuditMessage } from "../text/en/audit.ts";
import { type Decks, provenDecks } from "./decks.ts";
import { checkFirstEvent } from "./first-event.ts";
import { brokenLink } from "./hash-chain.ts";
import { notedFault, notedWarnings, seqOfHead } from "./noted.ts";
import { checkReceipts } from "./receipts.ts";
import { Referee } from "./referee.ts";
import {
  type Finding,
  finding,
  type GameSummary,
  type Noted,
  type RawEvent,
  type Report,
  warned,
} from "./report.ts";
import { retell } from "./retell.ts";
import { dealsRestOn } from "./trust.ts";

/**
 * Checks a public log in full, in time linear in its length. A forger can recompute hashes, so the
 * chain is the least of it: the game is played again from its seeds.
 */
export function verifyLog(stored: readonly RawEvent[], noted: Noted = {}): Report {
  return verifiedLog(stored, noted).report;
}

export interface VerifiedLog {
  readonly report: Report;
  /** Those that hold, with the face-down cards of the revealed hands. */
  readonly events: readonly GameEvent[];
}

export function verifiedLog(stored: readonly RawEvent[], noted: Noted = {}): VerifiedLog {
  const broken = brokenLink(stored);
  const { events: log, newer } = upcastLog(stored);
  const linked = eventsBefore(log, broken);
  const unknown = newer && newer.seq <= linked.length ? finding(newer.seq, newer.why) : null;
  const { referee, decks, fault } = playAgain(eventsBefore(linked, unknown), log);

  const empty = log.length === 0 ? finding(1, { code: "no-events" }) : null;
  const { receipts, fault: receiptFault } = checkReceipts(linked, noted);
  const failure =
    fault ?? broken ?? empty ?? receiptFault ?? notedFault(linked, noted, unknown === null);
  const keptHeadAt = seqOfHead(linked, noted.head);
  const witnessed = [keptHeadAt ?? 0, ...receipts.map(({ version }) => version)];
  const { lockHead } = noted;
  const atLock =
    lockHead === undefined ? witnessed : [seqOfHead(linked, lockHead ?? undefined) ?? 0];
  // A cut that was not the last says nothing against the log itself.
  const isSound = (failure ?? unknown) === null || failure?.why.code === "cut-not-last";
  const events = referee?.events ?? [];
  const cut = events.findLast((event) => event.type === "DeckCut");
  const report: Report = {
    verdict: failure ? "fails" : unknown ? "unknown" : "holds",
    finding: failure ?? unknown,
    events: log.length,
    version: referee?.game.version ?? 0,
    head: referee?.game.head ?? "",
    keptHeadAt,
    receipts,
    dealsRestOn: isSound ? dealsRestOn(events, atLock) : "operator",
    game: referee && summaryOf(referee.game),
    lastCut: cut === undefined ? null : { seq: cut.seq, ...cut.data },
    hands: retell(events, referee?.game.settings.players ?? 0, decks),
    ...warned([
      ...(referee === null ? [] : warnings(referee.game, cut !== undefined)),
      ...(failure || unknown ? [] : notedWarnings(linked, noted, witnessed)),
    ]),
  };
  return { report, events };
}

function eventsBefore(log: readonly RawEvent[], stop: Finding | null): readonly RawEvent[] {
  return stop?.seq ? log.slice(0, stop.seq - 1) : log;
}

interface Replay {
  readonly referee: Referee | null;
  readonly decks: Decks;
  readonly fault: Finding | null;
}

/** A seed that hashes back to the commitment is true wherever it stands, so `whole` supplies them. */
function playAgain([first, ...rest]: readonly RawEvent[], whole: readonly RawEvent[]): Replay {
  if (first === undefined) return { referee: null, decks: [], fault: null };
  const created = checkFirstEvent(first);
  if ("code" in created) return { referee: null, decks: [], fault: finding(1, created) };
  const decks = provenDecks(whole, created);
  const referee = Referee.atStart(first, created, decks);
  return { referee, decks, fault: referee.firstFault(rest) };
}

function summaryOf(game: Game): GameSummary {
  const { id, createdAt, settings, commitment, status, score, ending } = game;
  const players = game.players.map(({ id, seat, team, bot }) => ({ id, seat, team, bot }));
  return { id, createdAt, settings, commitment, status, players, score, ended: ending };
}

function warnings({ draw, status }: Game, anyCut: boolean): AuditMessage[] {
  if (status === "open") return [{ code: "still-open" }];
  return draw === null || anyCut ? [] : [{ code: "nobody-cut" }];
}
