import { MAX_ROUNDS, sidesOf } from '../../games/happy-letters/rounds.js';
import type { HappyTypes } from '../../games/happy-letters/types.js';
import type { HappyView } from '../../games/happy-letters/view.js';
import { levelFor } from '../../games/match/levels.js';
import { localeOf } from '../../locales/index.js';
import type { GameCards, GameUi } from '../shared/game-ui.js';
import { lines } from '../shared/markdown.js';
import { censor } from '../shared/user-text.js';
import type { HappyAction } from './actions.js';
import { ballotCards } from './ballots.js';
import { happyControls } from './controls.js';
import { COLOR, TITLE } from './identity.js';
import { lastNews, recaps } from './results.js';
import { revealCard } from './reveal.js';
import { hourglassCards, roundCard } from './writing.js';

const cards: GameCards<HappyView> = {
  howToPlay({ view: { options, seats, hasAnswerlessTheme }, hasMessageContent }) {
    const t = localeOf(options.language).happy;
    const warnings = [
      !hasMessageContent && t.noTyping,
      hasAnswerlessTheme && seats.some((seat) => seat.computer) && t.computersPass,
    ];
    return [...t.howTo, t.goal(sidesOf(options)), ...warnings.filter((warning) => typeof warning === 'string')];
  },
  variants({ options }) {
    const t = localeOf(options.language).happy;
    return [t.hourglassOf(options.hourglassSeconds)];
  },
  switches({ options }) {
    const t = localeOf(options.language).table;
    return [
      { choice: 'full', label: t.fullGame, on: !options.quick },
      { choice: 'quick', label: t.quickGame, on: options.quick },
    ];
  },
  seatNote: ({ options }, seat) => localeOf(options.language).honour.level(options.level ?? levelFor(seat.ticks)),
  rounds(context) {
    const { phase } = context.view;
    if (phase === 'writing') return [roundCard(context)];
    if (phase === 'hourglass') return hourglassCards(context);
    return [revealCard(context), ...(phase === 'ballots' ? ballotCards(context) : [])];
  },
  score: ({ options }, score) => localeOf(options.language).happy.squaresLeft(score),
  lastRound(view) {
    const t = localeOf(view.options.language).happy;
    return (
      lines(lastNews(view), view.round >= MAX_ROUNDS && t.roundLimit, view.options.quick && t.quickNoLevel) || false
    );
  },
  recaps,
};

export const happyLettersUi: GameUi<HappyTypes, HappyAction> = {
  title: TITLE,
  color: COLOR,
  cards,
  controls: happyControls,
  texts: (language) => localeOf(language).happy,
  profileFigures({ bestWord }, language) {
    // The word may have been played in any language.
    const value = censor(bestWord ?? '–');
    return [{ label: localeOf(language).leaderboards.figures.bestWord, value }];
  },
};
