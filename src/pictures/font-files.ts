import { createRequire } from 'node:module';
import { packageFile } from '../lib/files.js';

export const SUBSETS = ['latin', 'latin-ext', 'vietnamese', 'cyrillic', 'cyrillic-ext', 'greek', 'greek-ext'];
export const WEIGHTS = [600, 800] as const;
export type Weight = (typeof WEIGHTS)[number];

/** Written by the build: the characters of each subset, as JSON. */
export const COVERAGE_FILE = packageFile('dist', 'font-coverage.json');

export function fontFile(subset: string, weight: Weight): string {
  return createRequire(import.meta.url).resolve(`@fontsource/inter/files/inter-${subset}-${weight}-normal.woff`);
}
