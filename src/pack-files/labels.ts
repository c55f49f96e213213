import { type EntryKind, fold } from './entries.js';

export type Label = EntryKind | 'type' | 'text' | 'singular' | 'answers';

const LABELS: [RegExp, Label][] = [
  [/^(?:liste? (?:of |des? ))?themes?(?: list)?$/, 'theme'],
  [/^(?:list of )?(?:treasure |spelling )?words?(?: list)?$|^(?:liste des? )?mots?(?: tresors?)?$/, 'word'],
  [/^(?:type|kind)$/, 'type'],
  [/^(?:texte?|entry)$/, 'text'],
  [/^(?:singular|singulier)$/, 'singular'],
  [/^(?:answers?|reponses?)$/, 'answers'],
];

/** What a header cell names, in English or French. */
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
  if (/^(?:y|yes|o|oui|true|vrai|1|x|singular|singulier)$/i.test(cell)) return true;
  return /^(?:n|no|non|false|faux|0|plural|pluriel)$/i.test(cell) ? false : undefined;
}
