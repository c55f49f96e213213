import { MAX_ROUNDS, sidesOf } from '../../games/happy-letters/rounds.js';
import type { HappyView } from '../../games/happy-letters/view.js';
import { levelFor } from '../../games/match/levels.js';
import { HAPPY } from '../../locales/strings/happy.js';
import { COLORS } from '../shared/format.js';
import type { GameCards } from '../shared/game-ui.js';
import { ballotCards } from './ballots.js';
import { lastResults } from './results.js';
import { revealCard } from './reveal.js';
import { hourglassCard, roundCard } from './writing.js';

export const happyViews: GameCards<HappyView> = {
  howToPlay({ view: { options, seats }, hasMessageContent }) {
    const t = HAPPY[options.language];
    const warnings = [
      !hasMessageContent && t.noTyping,
      options.pack && seats.some((seat) => seat.computer) && t.computersPass,
    ];
    return [...t.howTo, t.goal(sidesOf(options)), ...warnings.filter((warning) => typeof warning === 'string')];
  },
  variants({ options }) {
    const t = HAPPY[options.language];
    return [options.quick && t.quick, t.hourglassOf(options.hourglassSeconds)];
  },
  seatNote: ({ options }, seat) => HAPPY[options.language].level(options.level ?? levelFor(seat.ticks)),
  rounds(context) {
    const { phase } = context.view;
    if (phase === 'ballots') return ballotCards(context);
    return [{ writing: roundCard, hourglass: hourglassCard, reveal: revealCard }[phase](context)];
  },
  score: ({ options }, score) => HAPPY[options.language].squaresLeft(score),
  lastRound(view) {
    const limit = { color: COLORS.plain, description: HAPPY[view.options.language].roundLimit };
    return [...lastResults(view), ...(view.round >= MAX_ROUNDS ? [limit] : [])];
  },
};
