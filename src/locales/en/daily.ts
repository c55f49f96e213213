import { countOf } from './grammar.js';

export const daily = {
  title: 'Daily puzzle',
  theme: (number: number, themes: number) => `Theme ${number}/${themes}`,
  howTo: 'Six themes, one word each. A word covers its letters in one row or column. Cover all you can!',
  progress: (squares: number, par: number) => `${squares}/16 · Par ${par}`,
  covered: (word: string, letters: string) => `✅ **${word}** covered \`${letters}\``,
  notOnList: (word: string) => `🤔 **${word}** is not on my list. Try another word: it costs nothing.`,
  coversNothing: (word: string) => `🤔 **${word}** covers no open square. Try another word: it costs nothing.`,
  didYouMean: (word: string, spelling: string) => `🤔 **${word}** is not on my list. Did you mean **${spelling}**?`,
  suggest: 'Suggest',
  suggested: (word: string) =>
    `📬 **${word}** waits for this server’s moderators, in \`/words review\`. For now, try another word.`,
  cantSuggest: '📭 This server has too many words waiting. Its moderators can clear them with `/words review`.',
  lastSquares: '-# Your last squares count as one line.',
  skip: 'Skip theme',
  moveLast: (word: string) => `Move “${word}” to another line`,
  score: (squares: number, par: number) => `${countOf(squares, 'square')} covered · par ${par}`,
  onPar: '🌟 Par! Nobody can do better.',
  underPar: (gap: number) => `${countOf(gap, 'square')} from the best possible.`,
  streak: (days: number) => `🔥 Streak: ${countOf(days, 'day')}`,
  yours: 'Your words',
  pars: 'Words that reach par',
  nextPuzzle: (when: string) => `-# The next puzzle comes ${when}.`,
  todayWaits: '-# That was an earlier day’s puzzle: `/daily` has today’s.',
  share: 'Share',
};
