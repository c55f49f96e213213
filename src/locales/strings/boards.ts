import { countEn, countFr } from './plural.js';

const en = {
  leaderboard: 'Leaderboard',
  both: 'Both games',
  by: { wins: 'By wins', rating: 'By rating' },
  periods: { all: 'All time', month: 'This month', week: 'This week' },
  scopes: { server: 'This server', global: 'Global' },
  record: (wins: number, games: number) => `${countEn(wins, 'win')} in ${countEn(games, 'game')}`,
  rated: (rating: number) => `rating ${rating}`,
  empty: 'Nobody is here yet. Finish a game of `/happyletters` or `/speedletters` with a friend to be the first!',
  emptyDaily: 'Nobody has finished today’s puzzle yet. Try `/daily`!',
  you: 'you',
  unranked: '-# You are not on this board yet.',
  optIn: '-# The global board lists only those who opt in, with `/privacy`.',
  page: (page: number) => `Page ${page}`,
  previous: 'Previous',
  next: 'Next',
  dailyScore: (squares: number, words: number) => `**${squares}**/16 in ${countEn(words, 'word')}`,

  player: 'Player',
  honourBoard: 'Honour Board',
  levels: 'Level',
  master: 'Master',
  levelsWon: (ticks: number) => `${ticks} of 12 levels won`,
  figures: { games: 'Games', wins: 'Wins', rating: 'Rating', streak: 'Streak', bestWord: 'Best word' },
  stones: { pearl: 'Pearls', nugget: 'Nuggets', ruby: 'Rubies', malus: 'Maluses' },
  noGames: 'No counted game yet. Games count when two people or more play them to the end.',

  recap: (date: string) => `The week of ${date}`,
  champions: (names: string, many: boolean) => `👑 ${many ? 'Champions' : 'Champion'} of the week: **${names}**`,
};

const fr: typeof en = {
  leaderboard: 'Classement',
  both: 'Les deux jeux',
  by: { wins: 'Par victoires', rating: 'Par cote' },
  periods: { all: 'Depuis toujours', month: 'Ce mois-ci', week: 'Cette semaine' },
  scopes: { server: 'Ce serveur', global: 'Mondial' },
  record: (wins, games) => `${countFr(wins, 'victoire')} en ${countFr(games, 'partie')}`,
  rated: (rating) => `cote ${rating}`,
  empty:
    'Personne pour l’instant. Termine une partie de `/happyletters` ou `/speedletters` à plusieurs pour y entrer !',
  emptyDaily: 'Personne n’a encore fini la grille du jour. Essaie `/daily` !',
  you: 'toi',
  unranked: '-# Tu n’es pas encore dans ce classement.',
  optIn: '-# Le classement mondial ne montre que les volontaires : voir `/privacy`.',
  page: (page) => `Page ${page}`,
  previous: 'Précédent',
  next: 'Suivant',
  dailyScore: (squares, words) => `**${squares}**/16 en ${countFr(words, 'mot')}`,

  player: 'Joueur',
  honourBoard: 'Tableau d’honneur',
  levels: 'Niveau',
  master: 'Maître',
  levelsWon: (ticks) => `${countFr(ticks, 'niveau gagné', 'niveaux gagnés')} sur 12`,
  figures: { games: 'Parties', wins: 'Victoires', rating: 'Cote', streak: 'Série', bestWord: 'Meilleur mot' },
  stones: { pearl: 'Perles', nugget: 'Pépites', ruby: 'Rubis', malus: 'Malus' },
  noGames: 'Aucune partie comptée. Une partie compte quand deux personnes au moins la jouent jusqu’au bout.',

  recap: (date) => `La semaine du ${date}`,
  champions: (names) => `👑 En tête cette semaine : **${names}**`,
};

export const BOARDS = { en, fr };
