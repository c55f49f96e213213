import { distance } from 'fastest-levenshtein';
import { lettersOf } from '../alphabets/letters.js';
import type { Result } from '../common/result.js';
import { accepted, refused } from '../common/result.js';
import { tidyText } from '../common/text.js';
import type { RuleContext } from '../match/definition.js';
import { awaitedPeople, seatOf } from '../match/seats.js';
import { openScene, paced } from '../match/timer.js';
import { findKnown } from './known.js';
import { ringsAmong } from './lines.js';
import type { HappyRefusal } from './state.js';
import { boardOf, entryOf, type HappyMatch, themeOf, type Word } from './state.js';
import { unfitWord } from './writing.js';

const SPELLING_SECONDS = 20;

export function reveal(draft: HappyMatch, { now, lexicon }: RuleContext): void {
  const { language } = draft.options;
  const theme = themeOf(draft);
  const alone = awaitedPeople(draft).length < 2;
  draft.words = draft.seats.flatMap((seat): Word[] => {
    const answer = seat.playing && entryOf(draft.answers, seat.id);
    if (!answer) return [];
    const { player, text, line, rings } = answer;
    const inDictionary = lexicon.inDictionary(text, language);
    // Without the dictionary's word, “babys” would pass as a plural, and could not be disputed.
    const known =
      findKnown(lexicon.knownAnswers(theme.id, language), text, !theme.singular && inDictionary) !== undefined;
    const doubted = alone && !known && !inDictionary && rings.length > 0;
    const verdict = doubted ? 'unconfirmed' : 'stands';
    return [{ player, text, line, rings, known, inDictionary, verdict, respelled: null }];
  });
  draft.answers = [];
  draft.phase = 'reveal';
  openScene(draft, now, paced(draft, 10 + 2 * draft.words.length));
}

/** A known answer that one person could otherwise veto. */
export function isProtected(match: HappyMatch, word: Word): boolean {
  const people = awaitedPeople(match).length;
  const { protectKnown } = match.options;
  if (people < 2 && seatOf(match, word.player)?.computer) return true;
  return word.known && (protectKnown === 'always' || (protectKnown === 'duel' && people <= 2));
}

/** The word that a player may dispute, or why they may not. */
function disputable(match: HappyMatch, player: string, author: string, spelling: boolean): Result<Word, HappyRefusal> {
  const word = entryOf(match.words, author);
  if (!word) return refused('stale');
  if (word.rings.length === 0) return refused('covers-nothing');
  if (player === author) return spelling ? accepted(word) : refused('own-word');
  if (boardOf(match, player).sitsOut === match.round) return refused('sitting-out');
  if (isProtected(match, word)) return refused('known-answer');
  const again = match.ballots.some((ballot) => ballot.author === author && (ballot.spelling !== null) === spelling);
  return again ? refused('already-disputed') : accepted(word);
}

function dispute(draft: HappyMatch, challenger: string, author: string, spelling: string | null): void {
  draft.ballots.push({ author, challenger, spelling, state: 'waiting', up: [], down: [], scene: null });
}

export function challenge(draft: HappyMatch, player: string, author: string): HappyRefusal | undefined {
  const disputed = disputable(draft, player, author, false);
  if (!disputed.ok) return disputed.reason;
  dispute(draft, player, author, null);
}

export function openSpelling(draft: HappyMatch, player: string, author: string): HappyRefusal | undefined {
  const disputed = disputable(draft, player, author, true);
  if (!disputed.ok) return disputed.reason;
  draft.allGood = draft.allGood.filter((other) => other !== player);
  if (draft.extended) return;
  draft.timer.fullMs += paced(draft, SPELLING_SECONDS);
  draft.timer.lengthMs = draft.timer.fullMs;
  draft.extended = true;
}

function isClose(given: string, proposed: string): boolean {
  const [a, b] = [lettersOf(given), lettersOf(proposed)];
  return distance(a, b) <= Math.max(2, Math.floor(Math.max(a.length, b.length) * 0.4));
}

/** Keeps the rings that the right spelling also has (HL11). */
export function respell(draft: HappyMatch, word: Word, spelling: string): void {
  word.rings = ringsAmong(boardOf(draft, word.player), word.rings, spelling);
  word.respelled = spelling;
}

export function proposeSpelling(
  draft: HappyMatch,
  player: string,
  author: string,
  raw: string,
): HappyRefusal | undefined {
  const disputed = disputable(draft, player, author, true);
  if (!disputed.ok) return disputed.reason;
  const word = disputed.value;
  const spelling = tidyText(raw);
  const unfit = unfitWord(spelling);
  if (unfit) return unfit;
  if (!isClose(word.text, spelling)) return 'spelling-far';
  if (ringsAmong(boardOf(draft, author), word.rings, spelling).length === word.rings.length) return 'spelling-harmless';
  // Owning up needs no vote.
  if (player === author) respell(draft, word, spelling);
  else dispute(draft, player, author, spelling);
}

export function sayAllGood(draft: HappyMatch, player: string): HappyRefusal | undefined {
  if (draft.allGood.includes(player)) return 'already-done';
  draft.allGood.push(player);
}

export function answerOnHonour(draft: HappyMatch, player: string, stands: boolean): HappyRefusal | undefined {
  const word = entryOf(draft.words, player);
  if (word?.verdict !== 'unconfirmed') return 'author-only';
  word.verdict = stands ? 'stands' : 'refused';
  if (!draft.allGood.includes(player)) draft.allGood.push(player);
}
