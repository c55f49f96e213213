import { LANGUAGES } from '../games/alphabets/index.js';
import { lettersOf } from '../games/alphabets/letters.js';
import type { Lexicon } from '../games/match/lexicon.js';
import { inDictionary } from './dictionary.js';
import { localeOf } from './index.js';
import { listsOf } from './lists.js';

const NONE: string[] = [];

export const lexicon: Lexicon = {
  inDictionary,
  knownAnswers: (theme, language) => listsOf(language).themes.find(({ id }) => id === theme)?.answers ?? NONE,
  isInterjection: (word, language) => listsOf(language).interjections.map(lettersOf).includes(lettersOf(word)),
  withoutArticle(text) {
    const article = LANGUAGES.map((language) => localeOf(language).grammar.article).find((form) => form.test(text));
    return article ? text.replace(article, '') : text;
  },
};
