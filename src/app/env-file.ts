import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { codeOf, SetupError } from '../lib/errors.js';
import { VARIABLE_NAMES } from './config.js';

/** Notepad and PowerShell save UTF-16, which dotenv would read as an empty file. */
function decode(bytes: Buffer): string {
  const bigEndian = bytes[0] === 0xfe || bytes[0] === 0;
  const encoding = bytes.includes(0) ? (bigEndian ? 'utf-16be' : 'utf-16le') : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** The variables of a .env file. A line about one of ours that sets nothing is an error, not a silent default. */
export function readEnvFile(path: string): Record<string, string> {
  if (!existsSync(path)) return {};
  let text: string;
  try {
    text = decode(readFileSync(path));
  } catch (error) {
    throw new SetupError(`The .env file can't be read (${codeOf(error)}): check its permissions.`);
  }
  const variables = parse(text);
  for (const [index, line] of text.split(/\r\n|\r|\n/).entries()) {
    const meant = VARIABLE_NAMES.find((name) => new RegExp(`^[^#=]*(?<![A-Z_])${name}(?![A-Z_])`, 'i').test(line));
    if (meant && !(meant in variables)) {
      throw new SetupError(`Line ${index + 1} of .env can't be read: write it as ${meant}=value.`);
    }
  }
  return variables;
}
