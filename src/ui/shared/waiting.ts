import { awaitedPeople } from '../../games/match/seats.js';
import type { MatchView } from '../../games/match/view.js';
import { dotted, marked, nameOf } from './format.js';

/** Who has pressed a button that everyone must press. Nothing until someone has. */
export function whoHas(view: MatchView, pressed: string[]): string | false {
  const marks = awaitedPeople(view).map(({ id }) => marked(pressed.includes(id) ? '✅' : '💭', nameOf(view, id)));
  return pressed.length > 0 && dotted(...marks);
}
