import { isRacing } from '../../games/speed-letters/race.js';
import type { SpeedView } from '../../games/speed-letters/view.js';
import type { GameViews } from '../game-views.js';
import { SPEED } from '../strings/speed.js';
import { raceCards } from './race.js';
import { revealCard } from './reveal.js';
import { treasureCard } from './treasure.js';

export const speedViews: GameViews<SpeedView> = {
  howToPlay({ view: { options }, typing }) {
    const t = SPEED[options.language];
    return [t.howTo.read, t.howTo[options.input], t.howTo.score, ...(typing ? [] : [t.noTyping])];
  },
  variants({ options }) {
    const t = SPEED[options.language];
    return [options.junior && t.junior, options.hide && t.hidden, options.strict && t.strict];
  },
  seatNote: () => false,
  rounds(scene) {
    const { word, chest } = scene.view;
    if (word && chest) return [revealCard(scene, word, chest)];
    return isRacing(scene.view) ? raceCards(scene) : [treasureCard(scene)];
  },
  score: ({ options }, score) => SPEED[options.language].treasures(score),
  lastRound: () => [],
};
