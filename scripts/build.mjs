// Compiles the source into dist, and makes the dictionaries and the font's list of characters if they are missing.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync } from 'node:fs';

const { status } = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', '--noCheck'], { stdio: 'inherit' });
if (status !== 0) process.exit(status ?? 1);
if (existsSync('dist/src/main.js')) chmodSync('dist/src/main.js', 0o755);
await import('./dictionaries.mjs');
await import('./font-coverage.mjs');
