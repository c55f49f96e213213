import type { Attempt } from '../../community/daily.js';
import type { Language } from '../../games/alphabets/index.js';
import { currentTheme, gridAfter, otherLines, type Plays } from '../../games/daily/puzzle.js';
import { onLastSquares } from '../../games/happy-letters/lines.js';
import { DAY_MS, dayOf } from '../../lib/days.js';
import { localeOf } from '../../locales/index.js';
import type { Body, Modal } from '../../messages/payloads.js';
import { altGrid, spelledOut, squaresOf, textGrid } from '../happy-letters/boards.js';
import { COLOR } from '../happy-letters/identity.js';
import { wordModal } from '../happy-letters/own-board.js';
import { COLORS } from '../shared/colors.js';
import { button, menu, row } from '../shared/components.js';
import type { Illustrated } from '../shared/illustrated.js';
import { dotted, headline, lines, small } from '../shared/markdown.js';
import { relative } from '../shared/time.js';
import { escapeText } from '../shared/user-text.js';

export interface Solver {
  name: string;
  language: Language;
}

/** What to say of the last word tried. With `suggest`, the card offers to put that word before the moderators. */
export interface Note {
  text: string;
  suggest?: string;
}

export const DAILY_ACTIONS = ['answer', 'word', 'skip', 'line', 'share', 'suggest'] as const;
export type DailyAction = (typeof DAILY_ACTIONS)[number];

/** It names the number of words played, so that a second tap on the same button does nothing. */
function controlId({ puzzle, plays }: Attempt, action: DailyAction): string {
  return ['daily', action, puzzle.language, puzzle.day, plays.length].join(':');
}

function heading({ puzzle }: Attempt, language: Language): string {
  return dotted(localeOf(language).daily.title, localeOf(language).grammar.longDate(puzzle.day * DAY_MS));
}

/** The last word's squares are shown as rings while its line can still be changed. */
function gridOf({ puzzle, plays }: Attempt, { name, language }: Solver, settled: boolean) {
  const squares = settled
    ? squaresOf(gridAfter(puzzle, plays), [])
    : squaresOf(gridAfter(puzzle, plays.slice(0, -1)), plays.at(-1)?.squares ?? []);
  const caption = localeOf(language).daily.progress(gridAfter(puzzle, plays).tokens.length, puzzle.par.squares);
  const boards = [{ player: { name, seat: 1, computer: false }, caption, squares }];
  return {
    text: lines(textGrid(squares), caption),
    picture: () => ({
      picture: { kind: 'boards' as const, boards },
      alt: lines(localeOf(language).happy.boards, altGrid(squares), caption),
    }),
  };
}

export function dailyModal(attempt: Attempt, language: Language): Modal {
  const { puzzle, plays } = attempt;
  return wordModal(controlId(attempt, 'word'), currentTheme(puzzle, plays).text, gridAfter(puzzle, plays), language);
}

export function puzzleCard(attempt: Attempt, solver: Solver, note?: Note): Illustrated {
  const { puzzle, plays } = attempt;
  const [t, happy] = [localeOf(solver.language).daily, localeOf(solver.language).happy];
  const last = plays.at(-1);
  const grid = gridOf(attempt, solver, false);
  const choices = otherLines(puzzle, plays)
    .filter(({ squares }) => squares.join() !== last?.squares.join())
    .map(({ line, squares }) => ({
      label: dotted(happy.line(line), spelledOut(puzzle, squares)),
      value: String(line),
    }));
  const news =
    note?.text ??
    (last ? t.covered(escapeText(last.word), spelledOut(puzzle, last.squares)) : plays.length === 0 && t.howTo);
  return {
    picture: grid.picture,
    face: ({ pictured }) => ({
      color: COLOR,
      text: lines(small(heading(attempt, solver.language)), !pictured && grid.text),
      prompt: lines(
        news,
        `### ${dotted(t.theme(plays.length + 1, puzzle.themes.length), currentTheme(puzzle, plays).text)}`,
        onLastSquares(gridAfter(puzzle, plays)) && t.lastSquares,
      ),
      rows: [
        row(
          button(controlId(attempt, 'answer'), happy.answer, 'primary'),
          button(controlId(attempt, 'skip'), t.skip),
          note?.suggest !== undefined && button(`${controlId(attempt, 'suggest')}:${note.suggest}`, t.suggest),
        ),
        ...menu(controlId(attempt, 'line'), t.moveLast(last?.word ?? ''), choices),
      ],
    }),
  };
}

export function resultCard(attempt: Attempt, solver: Solver, streak: number, now: number): Illustrated {
  const { puzzle, plays } = attempt;
  const t = localeOf(solver.language).daily;
  const covered = gridAfter(puzzle, plays).tokens.length;
  const gap = puzzle.par.squares - covered;
  const grid = gridOf(attempt, solver, true);
  const listed = (played: Plays) =>
    lines(
      ...played.map((play, n) =>
        dotted(
          puzzle.themes[n]?.text,
          play ? `**${escapeText(play.word)}** \`${spelledOut(puzzle, play.squares)}\`` : '–',
        ),
      ),
    );
  const text = (pictured: boolean) =>
    lines(
      small(heading(attempt, solver.language)),
      headline(t.score(covered, puzzle.par.squares)),
      !pictured && grid.text,
      gap > 0 ? t.underPar(gap) : t.onPar,
      t.streak(streak),
      dayOf(now) > puzzle.day ? t.todayWaits : t.nextPuzzle(relative((puzzle.day + 1) * DAY_MS)),
    );
  const pars = puzzle.par.plays.slice(0, puzzle.par.plays.findLastIndex(Boolean) + 1);
  const prompt = lines(`**${t.yours}**`, listed(plays), `**${t.pars}**`, listed(pars));
  const rows = [row(button(controlId(attempt, 'share'), t.share, 'go'))];
  return { picture: grid.picture, face: ({ pictured }) => ({ color: COLORS.win, text: text(pictured), prompt, rows }) };
}

/** How many squares each word covered, and nothing of the words or the grid. */
export function sharedResult(attempt: Attempt, name: string, streak: number): Body {
  const { puzzle, plays } = attempt;
  const t = localeOf(puzzle.language).daily;
  const rows = plays
    .map((play) => play?.squares.length ?? 0)
    .map((count) => '🟩'.repeat(count) + '⬛'.repeat(4 - count));
  const score = t.progress(gridAfter(puzzle, plays).tokens.length, puzzle.par.squares);
  return {
    text: lines(
      `**${escapeText(name)}** · ${heading(attempt, puzzle.language)}`,
      dotted(score, t.streak(streak)),
      ...rows,
      '-# `/daily`',
    ),
  };
}
