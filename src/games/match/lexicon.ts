import type { Language } from '../alphabets/index.js';

/** What the rules ask of a language's words, which are too many to store in each game. */
export interface Lexicon {
  inDictionary(text: string, language: Language): boolean;
  knownAnswers(theme: string, language: Language): readonly string[];
  isInterjection(word: string, language: Language): boolean;
  /** Without its leading article, in any of the bot's languages. */
  withoutArticle(text: string): string;
}
