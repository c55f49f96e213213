import type { View } from '../games/index.js';
import type { Seat } from '../games/match/state.js';
import type { Card, Scene } from '../table/card.js';
import type { Embed } from '../table/message.js';

/** What a game adds to the cards that all games share, and the cards of its rounds. */
export interface GameViews<V extends View> {
  howToPlay(scene: Scene<V>): string[];
  /** The options that differ from the usual. */
  variants(view: V): (string | false)[];
  /** Beside a name in the lobby. */
  seatNote(view: V, seat: Seat): string | false;
  rounds(scene: Scene<V>): Card[];
  score(view: V, score: number): string;
  /** What the last card shows above the standings. */
  lastRound(view: V): Embed[];
}
