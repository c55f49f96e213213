import type { Language } from '../games/alphabets/index.js';
import type { AnyGame, Game, TypesByGame } from '../games/index.js';
import { localeOf } from '../locales/index.js';
import type { Card } from '../messages/card.js';
import type { CardContext } from '../table/card-context.js';
import type { MoveRefusal } from '../table/move-queue.js';
import { happyLettersUi } from './happy-letters/index.js';
import { lastCard } from './shared/ending.js';
import type { GameUi } from './shared/game-ui.js';
import { lobbyCard, lobbyRecap } from './shared/lobby.js';
import { nightLobbyCard } from './shared/night-table.js';
import { speedLettersUi } from './speed-letters/index.js';

/** A new game is an entry here. */
const GAME_UIS: { [G in Game]: GameUi<TypesByGame[G]> } = {
  happy: happyLettersUi,
  speed: speedLettersUi,
};

/** The cast holds as long as a game's UI is given only that game's views, which finding it by `view.game` ensures. */
export function uiOf(game: Game): GameUi<AnyGame> {
  return GAME_UIS[game] as GameUi<AnyGame>;
}

/** The cards that a game's channel should have now, the newest last. */
export function cardsOf(context: CardContext): Card[] {
  const { game, ending, round, options } = context.view;
  const ui = uiOf(game);
  if (round === 0 && ending) return [{ ...lastCard(context, ui, ending), sole: true }];
  if (round === 0) return [options.night ? nightLobbyCard(context, ui, options.night) : lobbyCard(context, ui)];
  const recaps = () => ({ lobby: lobbyRecap(context.view, ui), ...ui.cards.recaps?.(context.view) });
  if (ending) return [{ ...lastCard(context, ui, ending), recaps }];
  const seats = context.view.seats.map(({ left }) => Number(left)).join('');
  // A card that has a status may tell who came and went.
  return ui.cards.rounds(context).map((card) => ({ ...card, recaps, status: card.status?.concat(seats) }));
}

export function refusalText(game: Game, reason: MoveRefusal, language: Language): string {
  return { ...localeOf(language).refusals, ...uiOf(game).texts(language).refusals }[reason];
}
