import { state } from './connection.js';
import { h } from './dom.js';

const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};
const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

export function time(date: Date, style: string) {
  const text = style === 'R' ? relative(date) : date.toLocaleString(state.locale, STYLES[style]);
  // A ticking time must not be read aloud every second.
  return h('time', { datetime: date.toISOString(), 'data-style': style, 'aria-live': 'off' }, text);
}

function relative(date: Date) {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? (['second', 1] as const);
  return new Intl.RelativeTimeFormat(state.locale).format(Math.round(seconds / size), unit);
}

setInterval(() => {
  for (const element of document.querySelectorAll<HTMLTimeElement>('time[data-style="R"]')) {
    element.textContent = relative(new Date(element.dateTime));
  }
}, 1000);
