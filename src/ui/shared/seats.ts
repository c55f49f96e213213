import { seated, seatOf } from '../../games/match/seats.js';
import type { BaseMatch } from '../../games/match/state.js';
import type { MatchView } from '../../games/match/view.js';
import { localeOf } from '../../locales/index.js';
import type { Body, Button } from '../../messages/payloads.js';
import { button, row } from './components.js';
import { controlIds, nightId } from './custom-ids.js';
import type { LobbyAction } from './lobby.js';
import { dotted, lines, small } from './markdown.js';
import { nameOf, type Viewer } from './players.js';

type SeatedView = MatchView & Pick<BaseMatch, 'options'>;

/** Who has just joined or left. It is said for two scenes, since the first may be about to end. */
export function seatNews(view: SeatedView): string | false {
  const t = localeOf(view.options.language).table;
  const news = view.seats
    .filter(({ changedIn }) => changedIn !== null && view.scene - changedIn <= 1)
    .map(({ id, left, playing }) => (left ? t.hasLeft : playing ? t.hasJoined : t.joinsNext)(nameOf(view, id)));
  return news.length > 0 && small(dotted(...news));
}

/** It only asks, so that a stray tap costs nobody their game. */
export function leaveButton(gameId: string, view: SeatedView): Button {
  return button(controlIds<LobbyAction>(gameId, null)('seat'), localeOf(view.options.language).table.leave);
}

/** Leave for a player, and Join for anyone else. */
export function seatOffer(gameId: string, view: SeatedView, viewer: Viewer, opening?: string): Body {
  const t = localeOf(viewer.language).table;
  const id = controlIds<LobbyAction>(gameId, null);
  const begun = view.round > 0;
  if (seated(view).some((seat) => seat.id === viewer.id)) {
    return { text: lines(opening, begun && t.leaveLoses), rows: [row(button(id('leave'), t.leave, 'danger'))] };
  }
  const { night } = view.options;
  if (night && !seatOf(view, viewer.id)) {
    const { refusals, night: texts } = localeOf(viewer.language);
    return { text: refusals.reserved, rows: [row(button(nightId('me', night.id), texts.myTable, 'primary'))] };
  }
  return {
    text: lines(opening ?? localeOf(viewer.language).refusals['not-seated'], begun && t.joinNext),
    rows: [row(button(id('join'), t.join, 'primary'))],
  };
}
