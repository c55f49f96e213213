import type { Language } from '../../games/alphabets/letters.js';
import type { View } from '../../games/index.js';
import type { Standing } from '../../games/match/contract.js';
import { LEVELS, levelFor, TOP_LEVEL } from '../../games/match/levels.js';
import type { Ending } from '../../games/match/state.js';
import { HAPPY } from '../../locales/strings/happy.js';
import { TABLE } from '../../locales/strings/table.js';
import type { Card, CardContent, CardContext } from '../../messages/card.js';
import type { Body } from '../../messages/payloads.js';
import { button, row } from './components.js';
import { COLORS, dotted, headline, lines, medal, nameOf, namesOf, portraitOf, rawName, TITLES } from './format.js';
import type { GameCards } from './game-ui.js';

const NAMED_WINNERS = 3;

function honour(ticks: number, language: Language): string {
  const t = HAPPY[language];
  if (ticks === LEVELS) return t.newMaster;
  return ticks === TOP_LEVEL ? t.boardFull : t.promoted(t.level(levelFor(ticks)));
}

function standingLine({ view, report }: CardContext, views: GameCards<View>, { seat, rank, score }: Standing): string {
  const { language } = view.options;
  const t = TABLE[language];
  const change = report?.changes.find(({ player }) => player === seat.id);
  const gain = change ? change.after - change.before : 0;
  const promotion = change?.ticks ? honour(change.ticks, language) : false;
  return lines(
    dotted(`${medal(rank)} **${nameOf(view, seat.id)}**`, seat.left ? t.left : views.score(view, score)),
    change && `-# ${dotted(`${t.rating} ${change.after} (${gain < 0 ? '−' : '+'}${Math.abs(gain)})`, promotion)}`,
  );
}

function finishedFace(context: CardContext, views: GameCards<View>): CardContent {
  const { view, standings, report, gameId } = context;
  const { winners, options } = view;
  const t = TABLE[options.language];
  const names = namesOf(view, winners, options.language);
  const shared = winners.length > NAMED_WINNERS ? t.sharedWin(winners.length) : t.shareWin(names);
  const result = {
    color: COLORS.win,
    author: { name: dotted(TITLES[view.game], t.standings) },
    description: lines(
      headline(`🏆 ${winners.length === 1 ? t.wins(names) : shared}`),
      ...standings.map((standing) => standingLine(context, views, standing)),
      report?.uncounted && `-# ${t.uncounted[report.uncounted]}`,
    ),
  };
  return { embeds: [...views.lastRound(view), result], rows: [row(button(`rematch:${gameId}`, t.rematch, 'go'))] };
}

function standingsPicture({ view, standings }: CardContext, views: GameCards<View>) {
  const t = TABLE[view.options.language];
  const rows = standings.map(({ seat, rank, score, won }) => ({
    player: portraitOf(view, seat.id),
    rank,
    score: seat.left ? t.left : views.score(view, score),
    winner: won,
  }));
  const told = standings.map(({ seat, rank }, index) => `${rank}. ${rawName(view, seat.id)}: ${rows[index]?.score}`);
  return { picture: { kind: 'standings' as const, title: TITLES[view.game], rows }, alt: lines(t.standings, ...told) };
}

export function lastCard(context: CardContext, views: GameCards<View>, ending: Ending): Card {
  if (ending === 'finished') {
    return { key: 'end', face: () => finishedFace(context, views), picture: () => standingsPicture(context, views) };
  }
  const { view, gameId } = context;
  const t = TABLE[view.options.language];
  const begun = view.round > 0;
  return {
    // A lobby closes in place, since a new message would only be noise.
    key: begun ? 'end' : 'lobby',
    revision: 'closed',
    face: () => ({
      embeds: [{ color: COLORS.plain, title: TITLES[view.game], description: t.endings[ending] }],
      rows: [row(button(`rematch:${gameId}`, begun ? t.rematch : t.newGame))],
    }),
  };
}

/** In both languages, since the game's own is lost with its state. */
export function unreadableNotice(): Body {
  return { content: lines(TABLE.en.endings.broken, TABLE.fr.endings.broken) };
}
