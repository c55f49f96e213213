import type { Lexicon } from '../games/match/contract.js';
import { inDictionary } from './dictionary.js';
import { listsOf } from './lists.js';

const NONE: string[] = [];

export const lexicon: Lexicon = {
  inDictionary,
  knownAnswers: (theme, language) => listsOf(language).themes.find(({ id }) => id === theme)?.answers ?? NONE,
};
