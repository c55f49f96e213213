import type { Language } from '../../games/alphabets/letters.js';
import { shorten } from '../../games/common/text.js';
import { seatOf } from '../../games/match/seats.js';
import type { MatchView } from '../../games/match/view.js';
import { maskSlurs } from '../../locales/slurs.js';
import type { Portrait } from '../../pictures/specs.js';

export const COLORS = { happy: 0xf5a524, speed: 0x22b8cf, vote: 0xe5484d, win: 0x30a46c, plain: 0x8e6fd8 };
export const TITLES = { happy: 'Happy Letters', speed: 'Speed Letters' };
/** Short enough that a full table of names that are all escapes fits on one card. */
const NAME_LENGTH = 20;

/** Whom a private reply is for. */
export interface Viewer {
  id: string;
  language: Language;
}

/** Shows a person's text as it is: no markdown, link, mention, emoji code or timestamp takes effect. */
export function escapeText(text: string): string {
  return text.replace(/[\\*_~`|<>[\]#@:/]|^[-+]|(?<=^\d+)\.|\.(?=\p{L})/gu, '\\$&');
}

/** A player's word for a place that shows no markdown. Secret answers get past AutoMod, so slurs are masked. */
export function censor(text: string, language: Language, length = text.length + 4): string {
  return shorten(maskSlurs(text, language), length);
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

/** Until its card is on show, a phase has all its time ahead. */
export function endsAt({ timer }: MatchView, now: number): number {
  return (timer.startedAt ?? now) + timer.lengthMs;
}

/** Discord shows it as "in 20 seconds", in the reader's language. */
export function relative(time: number): string {
  return `<t:${Math.round(time / 1000)}:R>`;
}

/** Also ties French punctuation to its word, or a phone would start a line with it. */
export function lines(...parts: (string | false | null | undefined)[]): string {
  return parts
    .filter((part) => typeof part === 'string')
    .join('\n')
    .replace(/(?<=«) | (?=[:;!?»](?!\w))/g, '\u00a0');
}

export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** A sign and its text, which a line break can't part. */
export function marked(sign: string, text: string): string {
  return `${sign}\u00a0${text}`;
}

/** For the top of a description. An embed's own title would do, but some clients show its escapes as backslashes. */
export function headline(text: string): string {
  return lines(`## ${text}`);
}

export function medal(rank: number): string {
  return ['🥇', '🥈', '🥉'][rank - 1] ?? `\`${rank}\``;
}

export function longDate(time: number, language: Language): string {
  const date = new Intl.DateTimeFormat(language, { dateStyle: 'long', timeZone: 'UTC' }).format(time);
  return language === 'fr' ? date.replace(/^1\s/, '1er ') : date;
}
