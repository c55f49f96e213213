import { expect, test } from 'vitest';
import { dealDaily } from '../../src/community/daily.js';
import { Random } from '../../src/games/common/random.js';
import { solve } from '../../src/games/daily/par.js';
import { playWord } from '../../src/games/daily/puzzle.js';
import { dealGrid } from '../../src/games/happy-letters/grids.js';
import { playableLines } from '../../src/games/happy-letters/lines.js';
import { dayOf } from '../../src/lib/days.js';
import { lexicon } from '../../src/locales/lexicon.js';

const FIRST_DAY = dayOf(Date.UTC(2027, 0, 1));

function bruteForce(grid, [words, ...later]) {
  if (!words) return grid.tokens.length;
  const plays = [[], ...words.flatMap((word) => playableLines(grid, word).map(({ squares }) => squares))];
  return Math.max(...plays.map((squares) => bruteForce({ ...grid, tokens: [...grid.tokens, ...squares] }, later)));
}

test('the solver agrees with trying every play', () => {
  const animals = lexicon.answersOf('animal', 'en').obvious;
  for (let seed = 0; seed < 12; seed++) {
    const random = Random.from(seed);
    const letters = dealGrid(1 + (seed % 6), 'en', random);
    const answers = [1, 2, 3, 4].map(() => random.shuffle(animals).slice(0, 2));
    expect(solve(letters, answers).squares).toBe(bruteForce({ letters, tokens: [] }, answers));
  }
});

test.each(['en', 'fr'])('a year of dailies in %s have a par of 13 or more, which their words reach', (language) => {
  const grids = new Set();
  for (let day = FIRST_DAY; day < FIRST_DAY + 365; day++) {
    const { letters, themes, par } = dealDaily(day, language);
    const tokens = [];
    for (const [index, play] of par.plays.entries()) {
      if (!play) continue;
      expect(lexicon.answersOf(themes[index].id, language).obvious).toContain(play.word);
      expect(playableLines({ letters, tokens }, play.word).map(({ squares }) => squares)).toContainEqual(play.squares);
      tokens.push(...play.squares);
    }
    expect(tokens).toHaveLength(par.squares);
    expect(par.squares).toBeGreaterThanOrEqual(13);
    grids.add(letters);
  }
  expect(grids.size).toBe(365);
});

test('a word plays as it is listed, whatever its article, case or plural', () => {
  const puzzle = { ...dealDaily(FIRST_DAY, 'en'), letters: 'CATSXXXXXXXXXXXX', themes: [{ id: 'animal' }] };
  const play = (text) => playWord(puzzle, [], text, { lexicon });
  for (const text of ['Cat', 'cats', 'a cat']) expect(play(text).value).toEqual([{ word: 'cat', squares: [0, 1, 2] }]);
  expect([play('acts').reason.why, play('dog').reason.why]).toEqual(['not-on-list', 'covers-nothing']);
  expect(play('ok cat?').value).toEqual([{ word: 'cat', squares: [0, 1, 2] }]);
  expect(play('cheeatah').reason).toEqual({ why: 'misspelled', spelling: 'cheetah' });
});
