import { isRacing } from '../../games/speed-letters/race.js';
import type { SpeedView } from '../../games/speed-letters/view.js';
import { SPEED } from '../../locales/strings/speed.js';
import type { GameCards } from '../shared/game-ui.js';
import { raceCards } from './race.js';
import { revealCard } from './reveal.js';
import { treasureCard } from './treasure.js';

export const speedViews: GameCards<SpeedView> = {
  howToPlay({ view: { options }, hasMessageContent }) {
    const t = SPEED[options.language];
    return [t.howTo.read, t.howTo[options.input], t.howTo.score, ...(hasMessageContent ? [] : [t.noTyping])];
  },
  variants({ options }) {
    const t = SPEED[options.language];
    return [options.junior && t.junior, options.hide && t.hidden, options.strict && t.strict];
  },
  seatNote: () => false,
  rounds(context) {
    const { word, chest } = context.view;
    if (word && chest) return [revealCard(context, word, chest)];
    return isRacing(context.view) ? raceCards(context) : [treasureCard(context)];
  },
  score: ({ options }, score) => SPEED[options.language].treasures(score),
  lastRound: () => [],
};
