// Installs and builds a checkout if it needs it, so that `npm start` and `npm test` can be its first command.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { isBuilt, ROOT } from './stamp.mjs';

const LOCK = join(ROOT, '.build-lock');
const LONGEST_BUILD_MS = 10 * 60_000;

const read = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
const { dependencies, devDependencies } = read('package.json');
const locked = read('package-lock.json').packages;
const withDev = process.argv.includes('--dev');

function isInstalled() {
  return Object.keys({ ...dependencies, ...(withDev && devDependencies) }).every((name) => {
    const folder = `node_modules/${name}`;
    return (
      existsSync(join(ROOT, folder, 'package.json')) &&
      read(`${folder}/package.json`).version === locked[folder]?.version
    );
  });
}

/** A start that was killed leaves its lock behind. In a container, the next one may have the same process id. */
function isAbandoned() {
  try {
    const holder = Number(readFileSync(LOCK, 'utf8'));
    if (holder === process.pid || Date.now() - statSync(LOCK).mtimeMs > LONGEST_BUILD_MS) return true;
    if (holder) process.kill(holder, 0);
    return false;
  } catch (error) {
    return error.code === 'ESRCH';
  }
}

async function lock() {
  for (;;) {
    try {
      return writeFileSync(LOCK, String(process.pid), { flag: 'wx' });
    } catch (error) {
      if (error.code !== 'EEXIST')
        fail(
          `The checkout needs building, and can't be written to (${error.code}): make room, or run \`npm install\` as its owner.`,
        );
    }
    if (isAbandoned()) rmSync(LOCK, { force: true });
    await pause(200);
  }
}

function fail(sentence) {
  console.error(sentence);
  process.exit(1);
}

/** Its output goes to standard error, since the bot's standard output may be an export. */
function run(command, args, shell) {
  const { status, signal } = spawnSync(command, args, { cwd: ROOT, stdio: ['ignore', 2, 2], shell });
  if (status === 0) return;
  rmSync(LOCK);
  fail(
    signal ? 'The build was killed, probably for lack of memory: see docs/hosting.md.' : 'The build failed: see above.',
  );
}

if (existsSync(LOCK) || !isInstalled() || !isBuilt()) {
  await lock();
  // Asked again, since another start may have done it meanwhile.
  if (!isInstalled()) {
    console.error('Installing dependencies…');
    run(`npm ci ${withDev ? '--include=dev' : ''} --ignore-scripts --no-audit --no-fund`, [], true);
  }
  if (!isBuilt()) run(process.execPath, ['scripts/build.mjs'], false);
  rmSync(LOCK);
}
