import type * as en from '../en/daily.js';
import { countOf } from './grammar.js';

export const daily: typeof en.daily = {
  title: 'Grille du jour',
  theme: (number, themes) => `Thème ${number}/${themes}`,
  howTo: 'Six thèmes, un mot pour chacun. Un mot couvre ses lettres sur une ligne ou une colonne. Couvre le maximum !',
  progress: (squares, par) => `${squares}/16 · Objectif ${par}`,
  covered: (word, letters) => `✅ **${word}** a couvert \`${letters}\``,
  notOnList: (word) => `🤔 **${word}** n’est pas sur ma liste. Essaie un autre mot : ça ne coûte rien.`,
  coversNothing: (word) => `🤔 **${word}** ne couvre aucune case libre. Essaie un autre mot : ça ne coûte rien.`,
  didYouMean: (word, spelling) => `🤔 **${word}** n’est pas sur ma liste. Tu voulais dire **${spelling}** ?`,
  suggest: 'Proposer',
  suggested: (word) =>
    `📬 **${word}** attend l’avis des modérateurs, dans \`/words review\`. D’ici là, essaie un autre mot.`,
  cantSuggest: '📭 Trop de mots attendent sur ce serveur. Ses modérateurs peuvent les trier avec `/words review`.',
  lastSquares: '-# Tes dernières cases comptent comme une seule ligne.',
  skip: 'Passer ce thème',
  moveLast: (word) => `Placer « ${word} » sur une autre ligne`,
  score: (squares, par) => `${countOf(squares, 'case couverte', 'cases couvertes')} sur ${par} possibles`,
  onPar: '🌟 Score parfait ! Impossible de faire mieux.',
  underPar: (gap) => `À ${countOf(gap, 'case')} du meilleur score possible.`,
  streak: (days) => `🔥 Série : ${countOf(days, 'jour')}`,
  yours: 'Tes mots',
  pars: 'Des mots pour le score parfait',
  nextPuzzle: (when) => `-# La prochaine grille arrive ${when}.`,
  todayWaits: '-# C’était la grille d’un jour passé : `/daily` ouvre celle d’aujourd’hui.',
  share: 'Partager',
};
