import type { SpeedView } from '../../games/speed-letters/view.js';
import { localeOf } from '../../locales/index.js';
import type { Body } from '../../messages/payloads.js';
import { button, row } from '../shared/components.js';
import { lines } from '../shared/markdown.js';
import type { Viewer } from '../shared/players.js';
import { speedIds } from './actions.js';
import { fallen, freshCalls } from './race.js';

const PAGE = 20;
const ROW = 5;

/** A player's pile as buttons. Dropped cards keep their place, so that nothing moves under a thumb. */
export function handOf(gameId: string, view: SpeedView, viewer: Viewer, at: { page: number; seen: number }): Body {
  const t = localeOf(viewer.language).speed;
  if (view.phase === 'reveal' || view.done.includes(viewer.id)) return { text: t.youAreDone, rows: [] };
  const id = speedIds(gameId, view.scene);
  const pages = Math.ceil(view.pile.length / PAGE);
  const page = at.page % pages || 0;
  const drops = fallen(view);
  const cards = view.pile.slice(page * PAGE, (page + 1) * PAGE).map((letter) => {
    const held = view.hand.includes(letter);
    return button(id('drop', page, drops.length, letter), letter, held ? 'primary' : 'plain', !held);
  });
  const rows = Array.from({ length: Math.ceil(cards.length / ROW) }, (_, n) =>
    row(...cards.slice(n * ROW, (n + 1) * ROW)),
  );
  const leaf = pages > 1 && button(id('hand', page + 1, drops.length), `${t.leaf} (${page + 1}/${pages})`);
  return {
    text: lines(`**${t.yourHand}**`, freshCalls(view, drops, at.seen) || t.handHint),
    rows: [...rows, row(leaf, button(id('done'), t.done, 'go'))],
  };
}
