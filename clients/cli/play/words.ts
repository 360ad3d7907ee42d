import { type Card, rankOf, type Suit, suitOf, type Title } from "../../../domain/cards/cards.ts";
import { powerOf, titleOf } from "../../../domain/cards/titles.ts";
import type { TrumpCourts } from "../../../domain/rules/settings.ts";
import type { Actor, Sides } from "../../../domain/text/en/terminal/play/terms.ts";
import { type Labelled, labelsOf } from "../../../domain/text/labels.ts";
import type { Move, Schemas, View } from "../../sdk/api.ts";
import { ownPlayer } from "../../shared/players.ts";
import { formatTime } from "../dates.ts";
import { tableLink } from "../game-url.ts";
import { LOCAL } from "../home/logins.ts";
import { shellWord, shortened } from "../terminal.ts";
import { words } from "../words.ts";

export type Player = Schemas["Player"];

const SYMBOLS: Record<Suit, string> = { D: "♦", H: "♥", C: "♣", S: "♠" };

export const NAMING = words.naming(words.USUAL_PACK);

export function face(card: Card): string {
  return `${words.playTerms.index(rankOf(card))}${SYMBOLS[suitOf(card)]}`;
}

export function titled(card: Card, trump: Suit | null): string {
  const title = trump && titleOf(card, trump);
  return title ? `${face(card)} (${NAMING.title(title)})` : face(card);
}

export function power(title: Title, courts: TrumpCourts): string {
  return words.playTerms.power({ title, why: powerOf(title, courts) }, NAMING);
}

export function suitName(suit: Suit): string {
  return `${SYMBOLS[suit]} ${NAMING.suit(suit)}`;
}

export function moveName({ type, card }: Move): string {
  return card === undefined ? (words.playTerms.bets[type] ?? type) : face(card);
}

/** What to call each of these players. Names are cut first, since that can make two alike. */
export function namesOf(players: readonly Labelled[]): Record<string, string> {
  return labelsOf(
    players.map(({ id, name, bot }) => ({
      id,
      name: name === null ? null : shortened(name, 24) || words.playTerms.someone,
      bot,
    })),
    words.standIns,
  );
}

export function playerIn({ players }: View, seat: number): Player | undefined {
  return players.find((player) => player.seat === seat);
}

export function displayName(view: View, player: Player | undefined): string {
  if (player === undefined) return words.playTerms.someone;
  return player.id === view.you?.id
    ? words.standIns.you
    : (namesOf(view.players)[player.id] ?? words.playTerms.someone);
}

export function actor(view: View, player: Player | undefined): Actor {
  return {
    name: displayName(view, player),
    isYou: player !== undefined && player.id === view.you?.id,
  };
}

/** For sentences that take a name, where "You" would not fit. */
export function namer(view: View): (player: string) => string {
  const names = namesOf(view.players);
  return (id) => {
    const name = names[id] ?? words.playTerms.gone;
    return id === view.you?.id ? words.playTerms.yourself(name) : name;
  };
}

export function hasFreePlace({ players, settings }: View): boolean {
  return players.length < settings.players;
}

/** A pair of figures by team, the viewer's first. */
export function sides(view: View, figures: readonly number[]): Sides {
  const team = ownPlayer(view)?.team ?? 0;
  return [figures[team] ?? 0, figures[1 - team] ?? 0];
}

/** English shows a time as the service gives it. */
export function moment(time: string): string {
  return words.language === "en" ? time : formatTime(time);
}

export function againstBots({ players, you, status }: View): boolean {
  return status === "playing" && players.every(({ id, bot }) => bot !== null || id === you?.id);
}

/** What to type to go on with a game. */
export function commandFor(server: string, id: string, key: string | null = null): string {
  return `karnoffel play ${gameWord(server, id, key)}`;
}

/** How a command names a game. */
export function gameWord(server: string, id: string, key: string | null = null): string {
  return shellWord(server === LOCAL ? id : tableLink(server, id, { key }));
}
