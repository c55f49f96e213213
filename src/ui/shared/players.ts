import type { Language } from '../../games/alphabets/index.js';
import { shorten } from '../../games/common/text.js';
import { awaitedPeople, seatOf } from '../../games/match/seats.js';
import type { MatchView } from '../../games/match/view.js';
import type { Portrait } from '../../pictures/specs.js';
import { dotted, marked } from './markdown.js';
import { escapeText } from './user-text.js';

/** Short enough that a full table of names that are all escapes fits on one card. */
const NAME_LENGTH = 20;

/** Whom a private reply is for. */
export interface Viewer {
  id: string;
  language: Language;
}

export function shortName(name: string): string {
  return shorten(name, NAME_LENGTH);
}

export function rawName(view: Pick<MatchView, 'seats'>, player: string): string {
  const seat = seatOf(view, player);
  return `${seat?.computer ? '🤖\u00a0' : ''}${shortName(seat?.name ?? '?')}`;
}

export function nameOf(view: Pick<MatchView, 'seats'>, player: string): string {
  return escapeText(rawName(view, player));
}

export function namesOf(view: Pick<MatchView, 'seats'>, players: string[], language: Language): string {
  return new Intl.ListFormat(language).format(players.map((player) => nameOf(view, player)));
}

export function seatNumber(view: Pick<MatchView, 'seats'>, player: string): number {
  return view.seats.findIndex((seat) => seat.id === player) + 1;
}

export function portraitOf(view: Pick<MatchView, 'seats'>, player: string): Portrait {
  const seat = seatOf(view, player);
  return { name: seat?.name ?? '', seat: seatNumber(view, player), computer: Boolean(seat?.computer) };
}

/** Who has pressed a button that everyone must press. Nothing until someone has. */
export function whoHas(view: MatchView, pressed: string[]): string | false {
  const marks = awaitedPeople(view).map(({ id }) => marked(pressed.includes(id) ? '✅' : '💭', nameOf(view, id)));
  return pressed.length > 0 && dotted(...marks);
}
