import { lettersOf } from '../alphabets/letters.js';

export const ROUNDS = 5;
/** A tied final is played once more (SL16). */
export const LAST_FINAL = ROUNDS + 2;
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const LATE_LETTERS = /[JKWXYZ]/g;

export function wordLength(round: number, junior: boolean): number {
  return (junior ? 5 : 7) + Math.min(round, ROUNDS + 1);
}

/** Junior piles lack six letters until round 5 (SL12). */
export function lettersFor(round: number, junior: boolean): string {
  return junior && round < ROUNDS ? ALPHABET.replace(LATE_LETTERS, '') : ALPHABET;
}

/** Whether a treasure word suits a round, by its length and by Junior's letters (SL2, SL12, SL14). */
export function suitsRound(word: string, round: number, junior: boolean): boolean {
  const letters = lettersOf(word);
  if (letters.length !== wordLength(round, junior)) return false;
  if (!junior || round > ROUNDS) return true;
  const hasLateLetter = letters.search(LATE_LETTERS) >= 0;
  return round === ROUNDS ? hasLateLetter : !hasLateLetter;
}

export function treasuresFor(round: number): number {
  return round > ROUNDS ? 0 : round === ROUNDS ? 2 : 1;
}
