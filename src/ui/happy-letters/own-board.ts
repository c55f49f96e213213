import type { Language } from '../../games/alphabets/index.js';
import { shorten } from '../../games/common/text.js';
import { ANSWER_LENGTH } from '../../games/happy-letters/chat.js';
import { obviousAnswers } from '../../games/happy-letters/known.js';
import { bestPlay, type Grid, playableLines } from '../../games/happy-letters/lines.js';
import { type Board, boardOf, entryOf } from '../../games/happy-letters/state.js';
import type { HappyView } from '../../games/happy-letters/view.js';
import { isWriting } from '../../games/happy-letters/writing.js';
import { isMaster } from '../../games/match/levels.js';
import type { Lexicon } from '../../games/match/lexicon.js';
import { localeOf } from '../../locales/index.js';
import type { Body, Modal, Row } from '../../messages/payloads.js';
import { button, menu, modal, row } from '../shared/components.js';
import { dotted, headline, lines } from '../shared/markdown.js';
import type { Viewer } from '../shared/players.js';
import { censor, escapeText } from '../shared/user-text.js';
import { happyIds } from './actions.js';
import { captionOf, linesHint, spelledOut, squaresOf, textGrid } from './boards.js';
import { COLOR } from './identity.js';

export function wordModal(id: string, theme: string, grid: Grid, language: Language): Modal {
  const title = shorten(theme, 45);
  return modal(id, title, {
    id: 'text',
    label: localeOf(language).happy.yourWord,
    description: linesHint(grid, language),
    placeholder: shorten(theme, 100),
    length: ANSWER_LENGTH,
  });
}

export function answerModal(gameId: string, view: HappyView, { id, language }: Viewer): Modal {
  return wordModal(happyIds(gameId, view.scene)('word'), view.theme?.text ?? '', boardOf(view, id), language);
}

/** The best known word of the newest round that is over. It never helps with a round under way. */
function coach(view: HappyView, { id, language }: Viewer, lexicon: Lexicon): string | false {
  const [theme, grids] = isWriting(view) ? [view.last?.theme, view.last?.grids] : [view.theme, view.boards];
  const grid = entryOf<Grid & { player: string }>(grids ?? [], id);
  if (!theme || !grid) return false;
  const best = bestPlay(
    grid,
    obviousAnswers({ theme, language: view.options.language, lexicon }),
    view.options.language,
  );
  const t = localeOf(language).happy;
  return (
    best !== undefined &&
    t.coach(
      escapeText(theme.text),
      escapeText(censor(best.word, view.options.language)),
      spelledOut(grid, best.squares),
      t.line(best.line),
    )
  );
}

function controls(gameId: string, view: HappyView, board: Board, language: Language): Row[] {
  const { answer } = view;
  if (!isWriting(view) || answer?.locked) return [];
  const t = localeOf(language).happy;
  const id = happyIds(gameId, view.scene);
  const choices = (answer ? playableLines(board, answer.text) : [])
    .filter(({ line }) => line !== answer?.line)
    .sort((a, b) => b.squares.length - a.squares.length)
    .map(({ line, squares }) => ({ label: dotted(t.line(line), spelledOut(board, squares)), value: String(line) }));
  return [
    row(Boolean(answer?.rings.length) && button(id('turn'), t.turn, 'go'), button(id('answer'), t.answer, 'primary')),
    ...menu(id('line'), t.otherLine, choices),
  ];
}

/** A player's private look at their grid. `view` is theirs. With a lexicon, the coach speaks too. */
export function ownBoard(gameId: string, view: HappyView, viewer: Viewer, lexicon?: Lexicon): Body {
  const { id, language } = viewer;
  const t = localeOf(language).happy;
  const board = boardOf(view, id);
  const given = view.answer ?? entryOf(view.words, id);
  const word = escapeText(censor(given?.text ?? '', view.options.language));
  const waiting = view.passed.includes(id) ? t.youPassed : t.noWordYet;
  const ringed =
    given?.line == null ? t.youRingNothing(word) : t.youRing(word, spelledOut(board, given.rings), t.line(given.line));
  const embed = {
    color: COLOR,
    description: lines(
      headline(escapeText(view.theme?.text ?? '')),
      textGrid(squaresOf(board, given?.rings ?? [], isMaster(board.level))),
      given ? ringed : isWriting(view) && waiting,
      view.answer?.locked && t.locked,
      lexicon && coach(view, viewer, lexicon),
    ),
    footer: { text: dotted(captionOf(view, board, language), isMaster(board.level) && `★ ${t.tile}`) },
  };
  return { embeds: [embed], components: controls(gameId, view, board, language) };
}
