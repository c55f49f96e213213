// Tells whether dist was built from the source as it is now.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
const STAMP = join(ROOT, 'dist', 'source.sha256');

export function sourceHash() {
  const inFolder = (folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file));
  const sources = ['src', 'commands'].flatMap(inFolder).filter((file) => file.endsWith('.ts'));
  const hash = createHash('sha256');
  for (const file of [...sources.sort(), 'tsconfig.json', 'package.json'])
    hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest('hex');
}

export const isBuilt = () => existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sourceHash();
export const stamp = (hash) => writeFileSync(STAMP, hash);
