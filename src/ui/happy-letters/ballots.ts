import { tally } from '../../games/happy-letters/ballots.js';
import { type Ballot, entryOf } from '../../games/happy-letters/state.js';
import type { HappyView } from '../../games/happy-letters/view.js';
import { localeOf } from '../../locales/index.js';
import type { Card, CardContent } from '../../messages/card.js';
import type { CardContext } from '../../table/card-context.js';
import { COLORS } from '../shared/colors.js';
import { button, row } from '../shared/components.js';
import { headline, lines } from '../shared/markdown.js';
import { nameOf } from '../shared/players.js';
import { endsAt, relative } from '../shared/time.js';
import { censor, escapeText } from '../shared/user-text.js';
import { happyIds } from './actions.js';

function face({ view, gameId, now, reactions }: CardContext<HappyView>, ballot: Ballot, index: number): CardContent {
  const { language } = view.options;
  const t = localeOf(language).happy;
  const id = happyIds(gameId, view.scene);
  const said = (text: string) => escapeText(censor(text, language));
  const word = said(entryOf(view.words, ballot.author)?.text ?? '');
  const [challenger, author] = [nameOf(view, ballot.challenger), nameOf(view, ballot.author)];
  const { state, spelling } = ballot;
  const verdict = (state === 'stands' || state === 'lost' || state === 'conceded') && t.verdicts[state];
  const embed = {
    color: COLORS.vote,
    description: lines(
      headline(spelling === null ? t.fitsTheme(word) : t.spelledRight(word)),
      spelling === null
        ? t.challengedBy(challenger, author, escapeText(view.theme?.text ?? ''))
        : t.respelledBy(challenger, author, said(spelling)),
      verdict,
    ),
  };
  if (verdict) return { embeds: [embed], rows: [] };

  const { approve, reject, needed, voters } = tally(view, ballot);
  const votes = [button(id('vote', index, 'up'), t.stands, 'go'), button(id('vote', index, 'down'), t.falls, 'danger')];
  return {
    embeds: [embed],
    prompt: lines(
      `**${reactions ? t.react : t.press}**`,
      t.tally(approve, reject, needed, voters),
      t.voteCloses(relative(endsAt(view, now))),
    ),
    rows: [row(...(reactions ? [] : votes), button(id('concede', index), t.concede))],
  };
}

export function ballotCards(context: CardContext<HappyView>): Card[] {
  const { view, reactions } = context;
  return view.ballots.flatMap((ballot, index): Card[] => {
    if (ballot.scene !== view.scene) return [];
    const { approve, reject, voters } = tally(view, ballot);
    return [
      {
        key: `ballot:${view.round}:${index}`,
        revision: reactions ? 'reactions' : 'buttons',
        status: [ballot.state, approve, reject, voters, view.step, view.timer.startedAt].join(),
        face: () => face(context, ballot, index),
        ballot: reactions && ballot.state === 'open' ? { scene: view.scene, ballot: index } : undefined,
      },
    ];
  });
}
