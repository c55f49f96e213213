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

/** dotenv would cut a value at any #, and turn the \n of a quoted Windows path into a line break. */
function valueAsTyped(line: string, number: number): string {
  const value = line.replace(/^[^=:]*[=:]/, '').trim();
  const quoted = /^(["'`])(.*?)\1\s*(?:#.*)?$/.exec(value)?.[2];
  if (quoted !== undefined) return quoted;
  const bare = value.replace(/(?:^|\s)#(?:\s.*)?$/, '').trim();
  if (/^["'`]/.test(bare)) throw new SetupError(`Line ${number} of .env has a quotation mark that is not closed.`);
  if (/(?:^|\s)#/.test(bare))
    throw new SetupError(
      `Line ${number} of .env has a # that may or may not start a comment: put the value in quotes.`,
    );
  return bare;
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
    if (meant && parse(line)[meant] !== undefined) variables[meant] = valueAsTyped(line, index + 1);
  }
  return variables;
}
