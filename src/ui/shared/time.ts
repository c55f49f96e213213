import type { MatchView } from '../../games/match/view.js';

/** Until its card is on show, a phase has all its time ahead. */
export function endsAt({ timer }: MatchView, now: number): number {
  return (timer.startedAt ?? now) + timer.lengthMs;
}

/** Discord shows it as "in 20 seconds", in the reader's language. */
export function relative(time: number): string {
  return `<t:${Math.round(time / 1000)}:R>`;
}
