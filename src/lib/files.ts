import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const root = dirname(createRequire(import.meta.url).resolve('letters-bot/package.json'));

/** The path of a file shipped in the package: the same from src, from dist and once installed. */
export function packageFile(...parts: string[]): string {
  return join(root, ...parts);
}

export function packageVersion(): string {
  return JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version;
}
