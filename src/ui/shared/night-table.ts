import type { AnyGame } from '../../games/index.js';
import type { NightSeating } from '../../games/match/state.js';
import { localeOf } from '../../locales/index.js';
import type { Card } from '../../messages/card.js';
import type { CardContext } from '../../table/card-context.js';
import { button, row } from './components.js';
import { controlIds } from './custom-ids.js';
import type { GameUi } from './game-ui.js';
import type { LobbyAction } from './lobby.js';
import { dotted, headline, lines, marked, small } from './markdown.js';
import { nameOf } from './players.js';
import { endsAt, relative } from './time.js';

/** The lobby of a night's table. Its mentions add the players to the thread, and call them there. */
export function nightLobbyCard(context: CardContext, ui: GameUi<AnyGame>, night: NightSeating): Card {
  const { view, gameId, now } = context;
  const t = localeOf(view.options.language).night;
  const users = view.seats.filter(({ computer }) => !computer).map(({ id }) => id);
  const seats = view.seats.map(({ id, acted, computer }) =>
    computer ? nameOf(view, id) : marked(acted ? '✅' : '💭', `<@${id}>`),
  );
  const title = night.round > night.games ? t.final : dotted(t.game(night.round, night.games), t.table(night.table));
  return {
    key: 'lobby',
    status: seats.join(),
    face: () => ({
      color: ui.color,
      text: lines(headline(title), small(ui.title), ...(night.round === 1 ? ui.cards.howToPlay(context) : [])),
      prompt: lines(
        dotted(...seats),
        small(t.tableStarts(view.timer.lengthMs / 1000, night.minutes, relative(endsAt(view, now)))),
      ),
      rows: [row(button(controlIds<LobbyAction>(gameId, view.scene)('join'), t.imHere, 'go'))],
      pings: { users },
    }),
  };
}
