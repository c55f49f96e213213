import type { Language } from '../../games/alphabets/index.js';
import { commandIds } from '../shared/custom-ids.js';

export const DAILY_ACTIONS = ['answer', 'word', 'skip', 'line', 'share', 'suggest', 'play', 'remind', 'best'] as const;
export type DailyAction = (typeof DAILY_ACTIONS)[number];

/** What a control's custom id says. */
export interface DailyControl {
  action: DailyAction;
  language: Language;
  day: number;
  /** The themes played when it was shown, so that an old card changes nothing. */
  played: number;
  detail: string;
}

export function dailyId(
  action: DailyAction,
  { language, day }: { language: Language; day: number },
  ...rest: (string | number)[]
): string {
  return commandIds<DailyAction>('daily')(action, language, day, ...rest);
}
