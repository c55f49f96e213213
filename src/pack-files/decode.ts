import { isUtf8 } from 'node:buffer';
import { PackProblem } from './problem.js';

/** Bytes 0x80 to 0x9F. Some releases of Node decode Windows-1252 as Latin-1, which loses œ, € and curly quotes. */
const WINDOWS_1252 = '€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ';
/** What the accents of old Mac and DOS files, and other alphabets, look like when read as Windows-1252. */
const OTHER_CODE_PAGE = /[\uFFFD‚ƒˆŽ]|[a-z][Š‡‰]|[À-ÿ]{5}/;

function refuseOtherFormats(bytes: Buffer, fileName: string): void {
  const start = bytes.toString('latin1', 0, 4);
  if (start === 'PK\x03\x04' || start === '\xD0\xCF\x11\xE0') {
    const document = /\.(?:docx?|odt|pages)$/i.test(fileName) || bytes.includes('word/document.xml');
    throw new PackProblem(document ? 'document' : /\.zip$/i.test(fileName) ? 'binary' : 'spreadsheet');
  }
  if (start === '%PDF') throw new PackProblem('document');
  if (start === '\xFF\xFE\0\0' || start === '\0\0\xFE\xFF') throw new PackProblem('unknown-encoding');
}

/** Without a byte order mark, UTF-16 shows by the zero half of its Latin letters, spaces and line ends. */
function utf16Order(bytes: Buffer): 'little' | 'big' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'little';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'big';
  const sample = bytes.subarray(0, 4096);
  const zeros = (parity: number) => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) < Math.max(sample.length / 8, 4 * Math.min(even, odd))) return undefined;
  return odd > even ? 'little' : 'big';
}

function refuseBinary(text: string): void {
  const sample = text.slice(0, 4096);
  const controls = sample.match(/[^\P{Cc}\s\x80-\x9F]/gu)?.length ?? 0;
  if (controls > Math.max(3, sample.length / 50)) throw new PackProblem('binary');
}

/** Line by line, because a file added to in two editors can mix both encodings. */
function decodeLegacy(latin1: string): string {
  return latin1.replace(/[^\r\n]+/g, (line) => {
    if (!/[\x80-\xFF]/.test(line)) return line;
    const bytes = Buffer.from(line, 'latin1');
    if (isUtf8(bytes)) return bytes.toString('utf8');
    const text = line.replace(/[\x80-\x9F]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
    if (OTHER_CODE_PAGE.test(text)) throw new PackProblem('unknown-encoding');
    return text;
  });
}

export function decode(file: Uint8Array, fileName: string): string {
  // A copy, since swapping bytes writes to it.
  const bytes = Buffer.from(file);
  refuseOtherFormats(bytes, fileName);
  const order = utf16Order(bytes);
  const pairs = bytes.subarray(0, bytes.length - (bytes.length % 2));
  if (order === 'big') pairs.swap16();
  const encoding = order ? 'utf16le' : isUtf8(bytes) ? 'utf8' : 'latin1';
  const raw = bytes.toString(encoding);
  refuseBinary(raw);
  const text = (encoding === 'latin1' ? decodeLegacy(raw) : raw).replaceAll('\uFEFF', '');
  if (/^(?:\{\\rtf|<(?:\?xml|!doctype|html|table)|\{\s*"|\[\s*["{])/i.test(text.trimStart()))
    throw new PackProblem('document');
  return text;
}
