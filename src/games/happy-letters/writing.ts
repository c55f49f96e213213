import { lettersOf } from '../alphabets/letters.js';
import { compareIds } from '../common/order.js';
import { tidyText } from '../common/text.js';
import type { Typed } from '../match/inputs.js';
import type { Lexicon } from '../match/lexicon.js';
import { allHave, awaited } from '../match/seats.js';
import { setTimer } from '../match/timer.js';
import { ANSWER_LENGTH, readAnswer } from './chat.js';
import { bestLine, playableLines } from './lines.js';
import type { HappyRefusal } from './state.js';
import { type Answer, boardOf, entryOf, type HappyMatch, themeOf } from './state.js';

export function isWriting(match: Pick<HappyMatch, 'phase'>): boolean {
  return match.phase === 'writing' || match.phase === 'hourglass';
}

const FIRMNESS = { phrase: 0, word: 1, firm: 2 };

/** One total order, so that messages that come twice or out of order leave the same answer. */
function replaces(draft: HappyMatch, offer: Answer, held: Answer): boolean {
  if (offer.kind !== held.kind) return FIRMNESS[offer.kind] > FIRMNESS[held.kind];
  const later = compareIds(offer.id, held.id);
  if (offer.kind === 'phrase') return later < 0;
  if (offer.kind === 'firm') return later > 0;
  const heldRings = bestLine(boardOf(draft, held.player), held.text, draft.options.language)?.squares.length ?? 0;
  return (offer.rings.length - heldRings || later) > 0;
}

function offer(draft: HappyMatch, given: Pick<Answer, 'player' | 'id' | 'kind' | 'text'>): HappyRefusal | undefined {
  const held = entryOf(draft.answers, given.player);
  const pass = entryOf(draft.passes, given.player);
  if (held?.locked) return 'locked';
  if (pass && (given.kind === 'phrase' || compareIds(given.id, pass.id) < 0)) return 'ignored';
  const best = bestLine(boardOf(draft, given.player), given.text, draft.options.language);
  const answer = { ...given, line: best?.line ?? null, rings: best?.squares ?? [], locked: false };
  if (held && !replaces(draft, answer, held)) return 'ignored';
  draft.answers = [...draft.answers.filter((other) => other !== held), answer];
}

export function typeAnswer(
  draft: HappyMatch,
  { player, id, text, aside }: Typed,
  lexicon: Lexicon,
): HappyRefusal | undefined {
  const { language } = draft.options;
  const read = readAnswer(text, aside, language, lexicon, lexicon.knownAnswers(themeOf(draft).id, language));
  if (!read) return 'ignored';
  if (draft.sceneCard === null) return 'early';
  return compareIds(id, draft.sceneCard) > 0 ? offer(draft, { player, id, ...read }) : 'ignored';
}

/** Why a text given in a dialog or a command can't be a word. */
export function unfitWord(text: string): HappyRefusal | undefined {
  if (text.length > ANSWER_LENGTH) return 'too-long';
  if (!lettersOf(text)) return 'no-letters';
}

export function giveAnswer(draft: HappyMatch, player: string, id: string, raw: string): HappyRefusal | undefined {
  const text = tidyText(raw);
  return unfitWord(text) ?? offer(draft, { player, id, kind: 'firm', text });
}

export function pickLine(draft: HappyMatch, player: string, line: number): HappyRefusal | undefined {
  const answer = entryOf(draft.answers, player);
  if (!answer) return 'no-answer';
  if (answer.locked) return 'locked';
  const picked = playableLines(boardOf(draft, player), answer.text).find((other) => other.line === line);
  if (!picked) return 'covers-nothing';
  answer.line = line;
  answer.rings = picked.squares;
  // Choosing its line shows that the word was meant, so chat can't replace it any more.
  answer.kind = 'firm';
}

export function pass(draft: HappyMatch, player: string, id: string): HappyRefusal | undefined {
  if (entryOf(draft.answers, player)?.locked) return 'locked';
  if (passed(draft).includes(player)) return 'already-done';
  draft.answers = draft.answers.filter((answer) => answer.player !== player);
  draft.passes = [...draft.passes.filter((other) => other.player !== player), { player, id }];
}

export function passed(match: HappyMatch): string[] {
  return match.passes.map(({ player }) => player).filter((player) => !entryOf(match.answers, player));
}

export function turnHourglass(draft: HappyMatch, by: string | null, now: number): void {
  draft.phase = 'hourglass';
  draft.turnedBy = by;
  setTimer(draft, now, draft.options.hourglassSeconds * 1000);
}

/** Locks the player's answer, and turns the hourglass if nobody has yet (HL7, HL20). */
export function lock(draft: HappyMatch, player: string, now: number): HappyRefusal | undefined {
  const answer = entryOf(draft.answers, player);
  if (!answer) return 'no-answer';
  if (answer.locked) return 'locked';
  if (draft.phase === 'writing' && answer.rings.length === 0) return 'covers-nothing';
  answer.locked = true;
  if (draft.phase === 'writing') turnHourglass(draft, player, now);
}

function allPassedOr(match: HappyMatch, counts: (answer: Answer) => boolean): boolean {
  return allHave(awaited(match), [...passed(match), ...match.answers.filter(counts).map(({ player }) => player)]);
}

export const allLocked = (match: HappyMatch) => allPassedOr(match, (answer) => answer.locked);
export const allAnswered = (match: HappyMatch) => allPassedOr(match, (answer) => answer.kind !== 'phrase');
