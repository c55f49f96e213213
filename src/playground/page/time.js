import { view } from './connection.js';
import { h } from './dom.js';

const STYLES = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};
const UNITS = Object.entries({ year: 31_536_000, month: 2_592_000, day: 86_400, hour: 3600, minute: 60 });

export function time(date, style) {
  const text = style === 'R' ? relative(date) : date.toLocaleString(view.locale, STYLES[style]);
  // A ticking time must not be read aloud every second.
  return h('time', { datetime: date.toISOString(), 'data-style': style, 'aria-live': 'off' }, text);
}

function relative(date) {
  const seconds = (date - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(view.locale).format(Math.round(seconds / size), unit);
}

setInterval(() => {
  for (const element of document.querySelectorAll('time[data-style="R"]')) {
    element.textContent = relative(new Date(element.dateTime));
  }
}, 1000);
