import type { View } from '../../games/index.js';
import type { Seat } from '../../games/match/state.js';
import type { Card, CardContext } from '../../messages/card.js';
import type { Embed } from '../../messages/payloads.js';

/** What a game adds to the cards that all games share, and the cards of its rounds. */
export interface GameCards<V extends View> {
  howToPlay(context: CardContext<V>): string[];
  /** The options that differ from the usual. */
  variants(view: V): (string | false)[];
  /** Beside a name in the lobby. */
  seatNote(view: V, seat: Seat): string | false;
  rounds(context: CardContext<V>): Card[];
  score(view: V, score: number): string;
  /** What the last card shows above the standings. */
  lastRound(view: V): Embed[];
}
