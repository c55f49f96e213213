import { type EntryKind, fold } from './entries.js';

export type Label = EntryKind | 'type' | 'text' | 'singular' | 'answers';

const LABELS: [RegExp, Label][] = [
  [/^(?:list[ae]? (?:of |des? ))?(?:themes?|categor(?:y|ies?|ias?)|topics?|sujets?|temas?)(?: list)?$/, 'theme'],
  [/^(?:list of )?(?:treasure |spelling )?words?(?: list)?$|^(?:liste des? )?mots?(?: tresors?)?$/, 'word'],
  [/^(?:lista de )?palabras?$/, 'word'],
  [/^(?:type|kind|tipo)$/, 'type'],
  [/^(?:text[eo]?|entry)$/, 'text'],
  [/^(?:singular|singulier)$/, 'singular'],
  [/^(?:answers?|reponses?|respuestas?)$/, 'answers'],
];

/** What a header cell names, in English, French or Spanish. */
export function labelOf(cell: string): Label | undefined {
  if (cell.length > 40) return undefined;
  const name = fold(cell)
    .replace('(s)', '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
  return LABELS.find(([pattern]) => pattern.test(name))?.[1];
}

export function kindOf(cell: string): EntryKind | undefined {
  const label = labelOf(cell);
  return label === 'theme' || label === 'word' ? label : undefined;
}

export function yesOrNo(cell: string): boolean | undefined {
  if (/^(?:y|yes|o|oui|s[ií]|true|vrai|1|x|singular|singulier)$/i.test(cell)) return true;
  return /^(?:n|no|non|false|faux|0|plural|pluriel)$/i.test(cell) ? false : undefined;
}
