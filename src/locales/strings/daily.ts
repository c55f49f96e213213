import { countEn, countFr } from './plural.js';

const en = {
  title: 'Daily puzzle',
  theme: (number: number, themes: number) => `Theme ${number}/${themes}`,
  howTo: 'Six themes, one word each. A word covers its letters in one row or column. Cover all you can!',
  progress: (squares: number, par: number) => `${squares}/16 · Par ${par}`,
  covered: (word: string, letters: string) => `✅ **${word}** covered \`${letters}\``,
  notOnList: (word: string) => `🤔 **${word}** is not on my list. Try another word: it costs nothing.`,
  coversNothing: (word: string) => `🤔 **${word}** covers no open square. Try another word: it costs nothing.`,
  lastSquares: '-# Your last squares count as one line.',
  skip: 'Skip theme',
  moveLast: (word: string) => `Move “${word}” to another line`,
  score: (squares: number, par: number) => `${countEn(squares, 'square')} covered · par ${par}`,
  onPar: '🌟 Par! Nobody can do better.',
  underPar: (gap: number) => `${countEn(gap, 'square')} from the best possible.`,
  streak: (days: number) => `🔥 Streak: ${countEn(days, 'day')}`,
  yours: 'Your words',
  pars: 'Words that reach par',
  nextPuzzle: (when: string) => `-# The next puzzle comes ${when}.`,
  todayWaits: '-# That was an earlier day’s puzzle: `/daily` has today’s.',
  share: 'Share',
};

const fr: typeof en = {
  title: 'Grille du jour',
  theme: (number, themes) => `Thème ${number}/${themes}`,
  howTo: 'Six thèmes, un mot pour chacun. Un mot couvre ses lettres sur une ligne ou une colonne. Couvre le maximum !',
  progress: (squares, par) => `${squares}/16 · Objectif ${par}`,
  covered: (word, letters) => `✅ **${word}** a couvert \`${letters}\``,
  notOnList: (word) => `🤔 **${word}** n’est pas sur ma liste. Essaie un autre mot : ça ne coûte rien.`,
  coversNothing: (word) => `🤔 **${word}** ne couvre aucune case libre. Essaie un autre mot : ça ne coûte rien.`,
  lastSquares: '-# Tes dernières cases comptent comme une seule ligne.',
  skip: 'Passer ce thème',
  moveLast: (word) => `Placer « ${word} » sur une autre ligne`,
  score: (squares, par) => `${countFr(squares, 'case couverte', 'cases couvertes')} sur ${par} possibles`,
  onPar: '🌟 Score parfait ! Impossible de faire mieux.',
  underPar: (gap) => `À ${countFr(gap, 'case')} du meilleur score possible.`,
  streak: (days) => `🔥 Série : ${countFr(days, 'jour')}`,
  yours: 'Tes mots',
  pars: 'Des mots pour le score parfait',
  nextPuzzle: (when) => `-# La prochaine grille arrive ${when}.`,
  todayWaits: '-# C’était la grille d’un jour passé : `/daily` ouvre celle d’aujourd’hui.',
  share: 'Partager',
};

export const DAILY = { en, fr };
