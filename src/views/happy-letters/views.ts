import { levelFor } from '../../games/happy-letters/levels.js';
import { MAX_ROUNDS, sidesOf } from '../../games/happy-letters/rounds.js';
import type { HappyView } from '../../games/happy-letters/view.js';
import { COLORS } from '../format.js';
import type { GameViews } from '../game-views.js';
import { HAPPY } from '../strings/happy.js';
import { ballotCards } from './ballots.js';
import { lastResults } from './results.js';
import { revealCard } from './reveal.js';
import { hourglassCard, roundCard } from './writing.js';

export const happyViews: GameViews<HappyView> = {
  howToPlay({ view: { options, seats }, typing }) {
    const t = HAPPY[options.language];
    const warnings = [!typing && t.noTyping, options.pack && seats.some((seat) => seat.computer) && t.computersPass];
    return [...t.howTo, t.goal(sidesOf(options)), ...warnings.filter((warning) => typeof warning === 'string')];
  },
  variants({ options }) {
    const t = HAPPY[options.language];
    return [options.quick && t.quick, t.hourglassOf(options.hourglassSeconds)];
  },
  seatNote: ({ options }, seat) => HAPPY[options.language].level(options.level ?? levelFor(seat.ticks)),
  rounds(scene) {
    const { phase } = scene.view;
    if (phase === 'ballots') return ballotCards(scene);
    return [{ writing: roundCard, hourglass: hourglassCard, reveal: revealCard }[phase](scene)];
  },
  score: ({ options }, score) => HAPPY[options.language].squaresLeft(score),
  lastRound(view) {
    const limit = { color: COLORS.plain, description: HAPPY[view.options.language].roundLimit };
    return [...lastResults(view), ...(view.round >= MAX_ROUNDS ? [limit] : [])];
  },
};
