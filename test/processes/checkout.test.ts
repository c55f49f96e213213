import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { Checkout } from '../extending/checkout.js';
import { scratchDir } from '../support/databases.js';
import { runCommand } from '../support/process.js';

test('two starts at once share one build, and a start compiles only after a change', async () => {
  const { folder } = new Checkout();
  cpSync('package-lock.json', join(folder, 'package-lock.json'));
  // As a start that was killed would leave it.
  writeFileSync(join(folder, '.build-lock'), String(spawnSync(process.execPath, ['--version']).pid));
  const version = async () => (await runCommand(['--version'], {}, { script: folder })).output;
  const builtAt = () => statSync(join(folder, 'dist/src/main.js')).mtimeMs;
  expect(await Promise.all([version(), version()])).toEqual(Array(2).fill(expect.stringMatching(/^[\d.]+\n$/)));
  const first = builtAt();
  await version();
  expect([builtAt(), existsSync(join(folder, '.build-lock'))]).toEqual([first, false]);
  appendFileSync(join(folder, 'src/main.ts'), "console.log('changed');");
  expect(await version()).toContain('changed');
});

test('too old a Node is named', async () => {
  const preload = join(scratchDir(), 'old.cjs');
  writeFileSync(preload, "Object.defineProperty(process.versions, 'node', { value: '20.9.0' });");
  const { code, output } = await runCommand([], {}, { script: resolve('.'), nodeOptions: ['--require', preload] });
  expect([code, output]).toEqual([
    1,
    expect.stringMatching(/^letters-bot needs Node 20.19 or later, and this is 20.9.0/),
  ]);
});

test('a full disk at the first start is named', async () => {
  const preload = join(scratchDir(), 'full.cjs');
  const refuse = "() => { throw Object.assign(new Error(), { code: 'ENOSPC' }); }";
  writeFileSync(preload, `require('fs').writeFileSync = ${refuse}; require('module').syncBuiltinESMExports();`);
  const { code, stderr } = await runCommand([], { DATA_DIR: scratchDir() }, { nodeOptions: ['--require', preload] });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^The disk of DATA_DIR is full/)]);
});
