import { expect, test } from 'vitest';
import { lettersOf } from '../../src/games/alphabets/letters.js';
import { shorten, tidyName } from '../../src/games/common/text.js';
import { readAnswer } from '../../src/games/happy-letters/chat.js';
import { readDrop } from '../../src/games/speed-letters/race.js';
import { lexicon } from '../../src/locales/lexicon.js';

test.each([
  ['Éçœæß', 'ECOEAESS'],
  ['e\u0301', 'E'],
  ['ｃａｔ', 'CAT'],
  ["l’eau d'or-2\u200b", 'LEAUDOR'],
  ['™ 🙂', ''],
])('the letters of %j are %j', (text, letters) => expect(lettersOf(text)).toBe(letters));

test.each([
  ['otter', 'word', 'otter'],
  ['Otter!', 'word', 'Otter!'],
  ['porte-clés', 'word', 'porte-clés'],
  ['||sea otter||', 'firm', 'sea otter'],
  ['= lol', 'firm', 'lol'],
  ['=the lord of the rings', 'firm', 'the lord of the rings'],
  ['star wars', 'phrase', 'star wars'],
  ['this is so hard', 'phrase', 'this is so hard'],
])('%j is a %s answer', (message, kind, text) =>
  expect(readAnswer(message, false, 'en', lexicon)).toEqual({ kind, text }),
);

test.each([
  ...['lol', 'MDR', 'gg', 'hahaha', 'ok lol', '.otter', '(otter)', 'otter?', '123', '🙂', '<:otter:123>', ''],
  ...['<@123> otter', 'https://otter.example', 'this is really far too hard', `=${'a'.repeat(61)}`],
])('%j is chat', (message) => expect(readAnswer(message, false, 'en', lexicon)).toBeNull());

test('a marked word is the answer even in a reply, and an interjection is one where the theme knows it', () => {
  expect(readAnswer('||otter||', true, 'en', lexicon)?.kind).toBe('firm');
  expect([readAnswer('Nice', false, 'en', lexicon), readAnswer('Nice', false, 'en', lexicon, ['Nice'])?.kind]).toEqual([
    null,
    'word',
  ]);
});

test('a reply or a message with an attachment is chat', () =>
  expect(readAnswer('otter', true, 'en', lexicon)).toBeNull());

test.each([
  ...[
    ['e', 'E'],
    ['É', 'E'],
    ['E.', 'E'],
    ['e!', 'E'],
    ['e\u0301 !', 'E'],
    ['ｅ', 'E'],
  ],
  ...[
    ['ee', null],
    ['e e', null],
    ['e?', null],
    ['œ', null],
    ['1', null],
    [':p', null],
    ['я', null],
  ],
])('%j drops %j', (message, letter) => expect(readDrop(message)).toBe(letter));

test('names lose what could break a card or a database', () => {
  expect(tidyName('\u202eFox\0\n\ud83d')).toBe('Fox');
  expect(tidyName('\u200b')).toBe('?');
  expect(shorten('ab🙂🙂', 4)).toBe('ab…');
});
