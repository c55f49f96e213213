import { lettersOf } from '../alphabets/letters.js';

const indexes = new WeakMap<readonly string[], Map<string, string>>();

function indexOf(answers: readonly string[]): Map<string, string> {
  const index = indexes.get(answers) ?? new Map(answers.map((answer) => [lettersOf(answer), answer]));
  indexes.set(answers, index);
  return index;
}

/** The known answer that a text spells, as it is listed. With `plurals`, a regular plural finds its singular. */
export function findKnown(answers: readonly string[], text: string, plurals: boolean): string | undefined {
  const letters = lettersOf(text);
  const forms = plurals
    ? [
        letters,
        letters.replace(/S$|(?<=U)X$/, ''),
        letters.replace(/(?<=[SXZHO])ES$/, ''),
        letters.replace(/IES$/, 'Y'),
      ]
    : [letters];
  return forms.map((form) => indexOf(answers).get(form)).find(Boolean);
}
