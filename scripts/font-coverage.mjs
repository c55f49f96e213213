// Lists the characters that each of the font's files can draw. The canvas can't tell, and the ranges that the font's
// package declares have holes.
import { existsSync, renameSync, writeFileSync } from 'node:fs';
import { COVERAGE_FILE, fontFile, SUBSETS, WEIGHTS } from '../dist/src/pictures/font-files.js';

if (!existsSync(COVERAGE_FILE)) {
  const { openSync } = await import('fontkit');
  const charactersIn = (subset) => {
    const font = openSync(fontFile(subset, WEIGHTS[0]));
    return String.fromCodePoint(...font.characterSet.filter((code) => font.hasGlyphForCodePoint(code)));
  };
  const coverage = Object.fromEntries(SUBSETS.map((subset) => [subset, charactersIn(subset)]));
  writeFileSync(`${COVERAGE_FILE}.tmp`, JSON.stringify(coverage));
  renameSync(`${COVERAGE_FILE}.tmp`, COVERAGE_FILE);
}
