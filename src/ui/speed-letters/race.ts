import { paced } from '../../games/match/timer.js';
import { QUIET_SECONDS } from '../../games/speed-letters/race.js';
import type { Drop } from '../../games/speed-letters/state.js';
import type { SpeedView } from '../../games/speed-letters/view.js';
import { localeOf } from '../../locales/index.js';
import type { Card, CardContent } from '../../messages/card.js';
import type { CardContext } from '../../table/card-context.js';
import { COLORS } from '../shared/colors.js';
import { button, row } from '../shared/components.js';
import { dotted, headline, lines } from '../shared/markdown.js';
import { nameOf, whoHas } from '../shared/players.js';
import { speedIds } from './actions.js';
import { wordInView } from './treasure.js';

/** A channel takes about one message a second, and the reveal will need one. */
const BETWEEN_CALLS_MS = 1300;
const ALWAYS_CALLED = 3;
/** More than this in one update is someone emptying their hand. */
const MOST_CALLED = 30;

function called(view: SpeedView, drops: Drop[]): string {
  return dotted(...drops.slice(-MOST_CALLED).map(({ player, letter }) => `${nameOf(view, player)} **${letter}**`));
}

/** The drops that have fallen, in the order in which the bot learnt that they had. */
export function fallen(view: SpeedView): Drop[] {
  return view.drops.filter((drop) => drop.sentAt !== null).sort((a, b) => a.heardAt - b.heardAt);
}

/** Those after the first `seen`, and at least the last three. */
export function freshCalls(view: SpeedView, drops: Drop[], seen: number): string | false {
  const fresh = drops.slice(Math.max(0, Math.min(seen, drops.length - ALWAYS_CALLED)));
  return fresh.length > 0 && localeOf(view.options.language).speed.calls(called(view, fresh));
}

function face({ view, gameId }: CardContext<SpeedView>, calls: string | false): CardContent {
  const t = localeOf(view.options.language).speed;
  const id = speedIds(gameId, view.scene);
  const cards = view.options.input === 'cards';
  const tampered = view.drops.filter((drop) => drop.tampered);
  return {
    color: COLORS.win,
    text: lines(headline(t.go), view.word && wordInView(view, view.word)),
    prompt: lines(
      `${cards ? t.tapLetters : t.typeLetters} ${t.pressDone}`,
      // The line is there from the start, or the first call would move the hands above it.
      calls || (cards && t.calls('…')),
      tampered.length > 0 && t.stillCounts(called(view, tampered)),
      whoHas(view, view.done),
      t.closes(paced(view, QUIET_SECONDS) / 1000),
    ),
    rows: [row(cards && button(id('hand'), t.myHand, 'primary'), button(id('done'), t.done, 'go'))],
  };
}

export function raceCards(context: CardContext<SpeedView>): Card[] {
  const { view, now } = context;
  const heard = fallen(view);
  const lastCall = heard.findLast((drop) => drop.call !== null);
  const waiting = view.drops.find((drop) => drop.sentAt === null)?.call ?? null;
  const callAt = (lastCall?.heardAt ?? 0) + BETWEEN_CALLS_MS;
  const call = now >= callAt ? waiting : null;
  const calling = view.drops.filter((drop) => call !== null && drop.call === call);
  const receipt: Card['receipt'] =
    call === null ? undefined : (sentAt) => ({ type: 'called', scene: view.scene, call, sentAt });
  const race = {
    key: `race:${view.round}`,
    fleeting: true,
    status: view.done.join(),
    refreshAt: waiting !== null && call === null ? callAt : undefined,
  };

  if (view.options.input === 'cards') {
    // New messages would push the hands up under the players' thumbs, so the race card calls for the computers too.
    const drops = [...heard, ...calling];
    const revision = String(call ?? lastCall?.call ?? 0);
    const mark = drops.length;
    return [
      {
        ...race,
        revision,
        progress: String(mark),
        mark,
        receipt,
        face: ({ seen }) => face(context, freshCalls(view, drops, seen)),
      },
    ];
  }
  const card = {
    ...race,
    progress: String(view.drops.filter((drop) => drop.tampered).length),
    face: () => face(context, false),
  };
  if (call === null) return [card];
  const announcement = () => ({ text: called(view, calling) });
  return [card, { key: `call:${view.round}:${call}`, receipt, face: announcement }];
}
