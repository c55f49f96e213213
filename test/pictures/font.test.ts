import { GlobalFonts } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { drawable, drawableName, fontFor } from '../../src/pictures/font.js';

test.each([
  ['Amélie'.normalize('NFD'), 'Amélie'],
  ['Łukasz Œuf ß', 'Łukasz Œuf ß'],
  ['Nguyễn Дмитрий Αλέξης', 'Nguyễn Дмитрий Αλέξης'],
  ['𝓛𝓾𝓷𝓪 Ｂｏｂ Ⓐ', 'Luna Bob A'],
  ['👨‍👩‍👧 Zoë ❤️ Léo', 'Zoë Léo'],
  ['\u202Ea\u0000b\uD800\u200Bc\u00AD', 'abc'],
  ['???', '???'],
  ['山田 (太郎)', 'fallback'],
  ['山田a', 'fallback'],
  ['محمد 99', 'fallback'],
  ['B🅾b', 'fallback'],
  ['Zoë\u3164', 'Zoë'],
  ['\u3164', 'fallback'],
  ['', 'fallback'],
])('the name %j is drawn as %j', (name, shown) => {
  expect(drawableName(name, 'fallback')).toBe(shown);
});

test('a character inside the declared ranges but without a glyph is dropped', () => {
  expect(drawable('a※b')).toBe('ab');
});

test('a text is set only in registered subsets of the bundled font', () => {
  const families = [...fontFor('aДλễ', 12, 600).matchAll(/"(.+?)"/g)].map((match) => match[1]);
  expect(families).toHaveLength(4);
  for (const family of families) expect(GlobalFonts.has(family)).toBe(true);
});
