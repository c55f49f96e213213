import type { Language } from '../alphabets/index.js';
import { lettersOf } from '../alphabets/letters.js';
import { tidyText } from '../common/text.js';
import type { Lexicon } from '../match/lexicon.js';
import { findKnown } from './known.js';
import type { Answer } from './state.js';

export const ANSWER_LENGTH = 60;

const words = (list: string) => new Set(list.split(' '));
const ANYWHERE = words('LOL MDR PTDR GG WP GGWP OK OKAY XD OMG WTF LMAO ROFL BRB AFK GL HF NP RIP OOPS OUPS BRAVO WOW');
const NOISE = /^(?:A?(?:H+[AEI]+){2,}H*|[AOEU]+H+|H+M+|M{2,}H*|LO+L+|MDR+|PTDR+|XD+|NOO+N?|PF+)$/;
const MENTION_OR_LINK = /<[@#][!&]?\d+>|@everyone|@here|[a-z]+:\/\/|www\.|discord\.gg\//i;
const CUSTOM_EMOJI = /<a?:\w+:\d+>|:\w+:/g;

function isInterjection(word: string, language: Language, lexicon: Lexicon): boolean {
  const letters = lettersOf(word);
  return ANYWHERE.has(letters) || lexicon.isInterjection(word, language) || NOISE.test(letters);
}

/** What a message in the channel offers as an answer. Null for chat. */
export function readAnswer(
  message: string,
  aside: boolean,
  language: Language,
  lexicon: Lexicon,
  knownAnswers: readonly string[] = [],
): Pick<Answer, 'kind' | 'text'> | null {
  const whole = tidyText(message.replace(CUSTOM_EMOJI, ' '));
  const marked = /^\|\|([^|]+)\|\|$/.exec(whole) ?? /^=(.+)$/.exec(whole);
  const text = marked?.[1]?.trim() ?? whole;
  if (text.length > ANSWER_LENGTH || !lettersOf(text)) return null;
  if (marked) return { kind: 'firm', text };
  if (aside || MENTION_OR_LINK.test(text)) return null;

  const parts = text.split(' ').filter(lettersOf);
  // Nice is also a city, and coucou a bird.
  const exclaimed =
    parts.every((part) => isInterjection(part, language, lexicon)) && !findKnown(knownAnswers, text, false);
  const chatty = /^[.(…]|[?？]$/.test(text) || exclaimed;
  if (chatty || parts.length > 4) return null;
  return { kind: parts.length === 1 ? 'word' : 'phrase', text };
}
