import { DAY_MS, dayOf } from '../lib/days.js';

export const PERIODS = ['all', 'month', 'week'] as const;
export type Period = (typeof PERIODS)[number];

/** Weeks start on Monday at 00:00 UTC, and 1970 began on a Thursday. */
export function weekOf(now: number): number {
  return Math.floor((dayOf(now) + 3) / 7);
}

export function startOfWeek(week: number): number {
  return (week * 7 - 3) * DAY_MS;
}

export function periodKey(period: Period, now: number): string {
  if (period === 'month') return `m${new Date(now).toISOString().slice(0, 7)}`;
  return period === 'week' ? `w${weekOf(now)}` : 'all';
}
