import { entryOf, type LastRound, type Word } from '../../games/happy-letters/state.js';
import type { HappyView } from '../../games/happy-letters/view.js';
import { localeOf } from '../../locales/index.js';
import type { Embed } from '../../messages/payloads.js';
import { COLORS } from '../shared/colors.js';
import { dotted, lines } from '../shared/markdown.js';
import { nameOf } from '../shared/players.js';
import { censor, escapeText } from '../shared/user-text.js';
import { spelledOut } from './boards.js';

/** Words may be cut short here, since the reveal showed them whole. */
const RECALLED_LENGTH = 20;
const REPEATED_VERDICTS = 2;

function resultLine(view: HappyView, last: LastRound, word: Word): string {
  const { language } = view.options;
  const t = localeOf(language).happy;
  const short = (text: string) => escapeText(censor(text, language, RECALLED_LENGTH));
  const grid = entryOf(last.grids, word.player);
  const stands = word.verdict === 'stands';
  const covered =
    grid && word.rings.length > 0 ? `**+${word.rings.length}** \`${spelledOut(grid, word.rings)}\`` : '**+0**';
  const upheld = last.ballots.some(({ author, state }) => author === word.player && state === 'stands');
  return dotted(
    `**${nameOf(view, word.player)}**`,
    stands ? `${short(word.text)} ${covered}` : `~~${short(word.text)}~~`,
    word.verdict !== 'stands' && t[word.verdict],
    stands && (word.respelled ? t.spelled(short(word.respelled)) : upheld && t.upheld),
    last.turned.includes(word.player) && t.secondGrid,
  );
}

/** What each word of the last round covered, and why. */
export function lastResults(view: HappyView): Embed[] {
  const { last, round, ending, options } = view;
  if (!last || last.words.length + last.eased.length === 0) return [];
  const t = localeOf(options.language).happy;
  const description = lines(
    ...last.words.map((word) => resultLine(view, last, word)),
    ...last.eased.map(({ player, from, to }) => t.eased(nameOf(view, player), from, to)),
  );
  return [
    { color: COLORS.plain, author: { name: t.lastRound(ending ? round : round - 1, last.theme.text) }, description },
  ];
}

/** How the last votes went, for the foot of the card: on a phone the results above the boards are off the screen. */
export function lastVerdicts(view: HappyView): string | false {
  const { last } = view;
  const disputed = last?.words.filter((word) => last.ballots.some(({ author }) => author === word.player)) ?? [];
  if (!last || disputed.length === 0 || disputed.length > REPEATED_VERDICTS) return false;
  return lines(...disputed.map((word) => `-# ⚖️ ${resultLine(view, last, word)}`));
}
