import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/games/alphabets/index.js';
import { countLetters, lettersOf } from '../../src/games/alphabets/letters.js';
import { inDictionary } from '../../src/locales/dictionary.js';
import { listsOf } from '../../src/locales/lists.js';

const repeats = (items) => items.filter((item, index) => items.indexOf(item) !== index);
const ofLength = (words, length) => words.filter((word) => lettersOf(word).length === length);
const hasHardLetter = (word) => /[JKWXYZ]/.test(lettersOf(word));

describe.each(LANGUAGES)('content in %s', (language) => {
  const { themes, treasures, junior, slurs } = listsOf(language);
  const words = [...treasures, ...junior];
  const answers = themes.flatMap((theme) => theme.answers);

  test('HL3: the deck has 110 different themes, short enough for a dialog', () => {
    expect(themes).toHaveLength(110);
    expect(repeats(themes.map((theme) => theme.id))).toEqual([]);
    expect(repeats(themes.map((theme) => lettersOf(theme.text)))).toEqual([]);
    expect(themes.filter((theme) => theme.text.length > 45 || !/^[a-z-]+$/.test(theme.id))).toEqual([]);
    expect(new Set(themes.map((theme) => theme.singular))).toEqual(new Set([true, false]));
  });

  test('every theme has 40 different known answers with varied letters', () => {
    for (const theme of themes) {
      expect(theme.answers.length, theme.id).toBeGreaterThanOrEqual(40);
      expect(repeats(theme.answers.map(lettersOf)), theme.id).toEqual([]);
      expect(new Set(lettersOf(theme.answers.join(''))).size, theme.id).toBeGreaterThanOrEqual(20);
    }
  });

  test('30 themes are deep, with 150 answers', () => {
    expect(themes.filter((theme) => theme.deep && theme.answers.length >= 150).length).toBeGreaterThanOrEqual(30);
  });

  test('known answers are proper nouns or in the dictionary, and short enough to type', () => {
    expect(answers.filter((answer) => !/\p{Lu}/u.test(answer) && !inDictionary(answer, language))).toEqual([]);
    expect(answers.filter((answer) => answer.length > 30 || answer.split(' ').length > 4)).toEqual([]);
  });

  test.each([8, 9, 10, 11, 12, 13])('there are enough treasure words of %i letters', (length) => {
    expect(ofLength(treasures, length).length).toBeGreaterThanOrEqual(length === 13 ? 30 : 60);
  });

  test.each([6, 7, 8, 9, 10, 11])('there are enough Junior words of %i letters', (length) => {
    expect(ofLength(junior, length).length).toBeGreaterThanOrEqual(40);
  });

  test('no word has a length that is never dealt, or stands twice', () => {
    expect(treasures.filter((word) => !/^.{8,13}$/.test(lettersOf(word)))).toEqual([]);
    expect(junior.filter((word) => !/^.{6,11}$/.test(lettersOf(word)))).toEqual([]);
    expect([...repeats(treasures.map(lettersOf)), ...repeats(junior.map(lettersOf))]).toEqual([]);
  });

  test('SL14: no letter three times, no space, hyphen or ligature', () => {
    expect(words.filter((word) => Math.max(...countLetters(lettersOf(word)).values()) > 2)).toEqual([]);
    expect(words.filter((word) => !/^\p{Ll}+$/u.test(word) || lettersOf(word).length !== word.length)).toEqual([]);
  });

  test('SL12, SL14: J, K, W, X, Y and Z are in every Junior round-5 word and in no earlier one', () => {
    expect(junior.filter((word) => word.length < 10 && hasHardLetter(word))).toEqual([]);
    expect(ofLength(junior, 10).filter((word) => !hasHardLetter(word))).toEqual([]);
  });

  test('the dictionary has every treasure word, and no made-up one', () => {
    expect(words.filter((word) => !inDictionary(word, language))).toEqual([]);
    expect(inDictionary('farmacie', language)).toBe(false);
  });

  test('nothing that the bot says is on the slur list', () => {
    const banned = new Set(slurs.map(lettersOf));
    expect(banned.size).toBeGreaterThan(20);
    const said = [...words, ...answers, ...themes.map((theme) => theme.text)];
    expect(said.filter((text) => text.split(/[\s'’-]/).some((word) => banned.has(lettersOf(word))))).toEqual([]);
  });
});
