import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { Checkout } from './checkout.js';

const filesIn = (output, pattern) => [...new Set([...output.matchAll(pattern)].map(([, file]) => file))].sort();

test('tsc catches swapped games, and a misspelled action, phase or text key', async () => {
  const mistakes = [
    ['commands/rules.ts', "slashAnywhere('rules')", "slashAnywhere('rule')"],
    ['src/games/happy-letters/rounds.ts', "phase = 'writing'", "phase = 'writting'"],
    ['src/games/index.ts', 'happy: happyLetters,\n  speed: speedLetters,', 'happy: speedLetters, speed: happyLetters,'],
    ['src/playground/page/main.ts', 'state.texts.welcome', 'state.texts.welcom'],
    ['src/ui/community/privacy.ts', "id('download')", "id('dowload')"],
    ['src/ui/happy-letters/writing.ts', "id('pass')", "id('pas')"],
    [
      'src/ui/index.ts',
      'happy: happyLettersUi,\n  speed: speedLettersUi,',
      'happy: speedLettersUi, speed: happyLettersUi,',
    ],
    ['src/ui/shared/lobby.ts', "id('start')", "id('strat')"],
  ];
  const checkout = new Checkout();
  for (const mistake of mistakes) checkout.replace(...mistake);
  expect(filesIn(await checkout.typecheck(), /^(\S+)\(\d+,\d+\): error/gm)).toEqual(mistakes.map(([file]) => file));
});

test('Biome keeps imports running one way, and the clock and chance out of the rules', async () => {
  const mistakes = [
    ['src/db/schema/games.ts', "export * from '../../community/members.js';"],
    ['src/discord/api.ts', "export * from '../../commands/index.js';"],
    ['src/games/common/order.ts', 'export const luck = Math.random();'],
    ['src/games/index.ts', "export * from '../lib/clock.js';"],
    ['src/games/match/timer.ts', "export * from 'node:fs';"],
    ['src/games/match/view.ts', 'export const now = Date.now();'],
    ['src/messages/card.ts', "export * from '../table/store.js';"],
    ['src/ui/shared/lobby.ts', "export * from 'discord.js';"],
  ];
  const checkout = new Checkout();
  for (const mistake of mistakes) checkout.prepend(...mistake);
  const found = filesIn(await checkout.lint(), /Restricted\w+,file=\S*?(src\/[^,]+)/g);
  expect(found).toEqual(mistakes.map(([file]) => file));
});

test('no folder imports one that imports it back, and main.ts is the only loose file', () => {
  const files = ['src', 'commands'].flatMap((top) =>
    readdirSync(top, { recursive: true }).map((file) => posix.join(top, file.replaceAll('\\', '/'))),
  );
  const imports = new Map();
  for (const file of files.filter((name) => name.endsWith('.ts'))) {
    const folder = posix.dirname(file);
    const targets = [...readFileSync(file, 'utf8').matchAll(/'(\.\.?\/[^']+)\.js'/g)];
    const others = targets
      .map(([, path]) => posix.dirname(posix.join(folder, path)))
      .filter((other) => other !== folder);
    imports.set(folder, [...(imports.get(folder) ?? []), ...others]);
  }
  const inCycles = [...imports.keys()].filter((start) => {
    const reached = new Set(imports.get(start));
    for (const folder of reached) for (const next of imports.get(folder) ?? []) reached.add(next);
    return reached.has(start);
  });
  expect(inCycles).toEqual([]);
  expect(files.filter((file) => /^src\/[^/]+\.\w+$/.test(file))).toEqual(['src/main.ts']);
});
