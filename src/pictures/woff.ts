import { inflateSync } from 'node:zlib';

function tableOf(woff: Buffer, tag: string): Buffer {
  for (let index = 0; index < woff.readUInt16BE(12); index++) {
    const entry = 44 + index * 20;
    if (woff.toString('latin1', entry, entry + 4) !== tag) continue;
    const start = woff.readUInt32BE(entry + 4);
    const stored = woff.subarray(start, start + woff.readUInt32BE(entry + 8));
    return stored.length < woff.readUInt32BE(entry + 12) ? inflateSync(stored) : stored;
  }
  throw new Error(`The font has no ${tag} table`);
}

/** The map of format 4, which covers the Basic Multilingual Plane. */
function characterMap(woff: Buffer): Buffer {
  const cmap = tableOf(woff, 'cmap');
  for (let index = 0; index < cmap.readUInt16BE(2); index++) {
    const map = cmap.subarray(cmap.readUInt32BE(8 + index * 8));
    if (map.readUInt16BE(0) === 4) return map;
  }
  throw new Error('The font has no character map of format 4');
}

/**
 * The characters that a WOFF font has a glyph for. The canvas can't tell, and the ranges that the font's package
 * declares have holes.
 */
export function* charactersOf(woff: Buffer): Generator<string> {
  const map = characterMap(woff);
  // Four arrays of this many bytes follow: the segments' ends, starts, deltas and offsets.
  const span = map.readUInt16BE(6);
  for (let at = 0; at < span; at += 2) {
    const end = map.readUInt16BE(14 + at);
    const start = map.readUInt16BE(16 + span + at);
    const delta = map.readUInt16BE(16 + 2 * span + at);
    const offsetAt = 16 + 3 * span + at;
    const offset = map.readUInt16BE(offsetAt);
    for (let code = start; code <= end; code++) {
      const base = offset === 0 ? code : map.readUInt16BE(offsetAt + offset + 2 * (code - start));
      if (base !== 0 && (base + delta) % 0x10000 !== 0) yield String.fromCharCode(code);
    }
  }
}
