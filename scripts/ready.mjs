// Lets `npm start` and `npm test` be the first command on a fresh clone.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { dependencies, devDependencies } = read('package.json');
const locked = read('package-lock.json').packages;

function isInstalled(name) {
  const folder = `node_modules/${name}`;
  return existsSync(`${folder}/package.json`) && read(`${folder}/package.json`).version === locked[folder]?.version;
}

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.log('Installing dependencies…');
  const install = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  const { status } = spawnSync(install, { stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}
await import('./build.mjs');
