import { countOf } from './grammar.js';

export const leaderboards = {
  leaderboard: 'Leaderboard',
  both: 'Both games',
  by: { wins: 'By wins', rating: 'By rating' },
  periods: { all: 'All time', month: 'This month', week: 'This week' },
  scopes: { server: 'This server', global: 'Global' },
  record: (wins: number, games: number) => `${countOf(wins, 'win')} in ${countOf(games, 'game')}`,
  rated: (rating: number) => `rating ${rating}`,
  empty: 'Nobody is here yet. Finish a game of `/happyletters` or `/speedletters` with a friend to be the first!',
  emptyDaily: 'Nobody has finished today’s puzzle yet. Try `/daily`!',
  you: 'you',
  unranked: '-# You are not on this board yet.',
  optIn: '-# The global board lists only those who opt in, with `/privacy`.',
  page: (page: number) => `Page ${page}`,
  previous: 'Previous',
  next: 'Next',
  dailyScore: (squares: number, words: number) => `**${squares}**/16 in ${countOf(words, 'word')}`,

  player: 'Player',
  honourBoard: 'Honour Board',
  levels: 'Level',
  master: 'Master',
  levelsWon: (ticks: number) => `${ticks} of 12 levels won`,
  figures: { games: 'Games', wins: 'Wins', rating: 'Rating', streak: 'Streak', bestWord: 'Best word' },
  stones: { pearl: 'Pearls', nugget: 'Nuggets', ruby: 'Rubies', malus: 'Maluses' },
  noGames: 'No games yet. A game counts when at least two people play it to the end.',

  recap: (date: string) => `The week of ${date}`,
  champions: (names: string, many: boolean) => `👑 ${many ? 'Champions' : 'Champion'} of the week: **${names}**`,
};
