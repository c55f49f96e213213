import type { StoredNight } from '../../community/nights.js';
import type { Language } from '../../games/alphabets/index.js';
import { standingsOf } from '../../games/night/points.js';
import { currentTables, isFinal, type Night, playerOf } from '../../games/night/state.js';
import { localeOf } from '../../locales/index.js';
import type { Body } from '../../messages/payloads.js';
import { uiOf } from '../index.js';
import { COLORS } from '../shared/colors.js';
import { button, row } from '../shared/components.js';
import { nightId } from '../shared/custom-ids.js';
import { dotted, headline, lines } from '../shared/markdown.js';
import type { Viewer } from '../shared/players.js';
import { fullDate, relative } from '../shared/time.js';
import { escapeText } from '../shared/user-text.js';
import { teamName } from './cards.js';

function whereTo(night: Night, { id, language }: Viewer): string {
  const t = localeOf(language).night;
  const status = playerOf(night, id)?.status;
  const own = currentTables(night).find(({ players }) => players.includes(id));
  if (own && !own.results && status === 'in') return own.place ? t.goTo(`<#${own.place.threadId}>`) : t.opening;
  const final = isFinal(night) && currentTables(night)[0]?.place;
  if (final) return t.watchFinal(`<#${final.threadId}>`);
  if (status === 'signed-up') return t.signedUp;
  if (status !== 'in') return t.notIn;
  if (night.round === 0) return t.checkedIn;
  return night.round < night.plan.games ? t.waitForNext : t.waitForEnd;
}

/** Where a player stands in a night, and where they should be now. */
export function ownPlace(id: string, night: Night, viewer: Viewer): Body {
  const { night: t, table } = localeOf(viewer.language);
  const standings = standingsOf(night);
  const standing = standings.find(({ player }) => player.id === viewer.id);
  const player = playerOf(night, viewer.id);
  const mayJoin = (!player || player.status === 'out') && night.round < night.plan.games;
  return {
    text: lines(
      whereTo(night, viewer),
      standing && t.yourRank(standing.rank, standings.length, t.points(standing.points)),
      player?.team != null && t.yourTeam(teamName(night, player.team, viewer.language)),
    ),
    rows: mayJoin ? [row(button(nightId('join', id), table.join, 'primary'))] : [],
  };
}

export function leaveQuestion(id: string, language: Language): Body {
  const { night: t, table } = localeOf(language);
  return { text: t.leaveLoses, rows: [row(button(nightId('leave', id, 'sure'), table.leave, 'danger'))] };
}

/** The time as the bot read it, in words and in the server's zone. */
export function timeRead(startsAt: number, zone: string, language: Language): string {
  return `${localeOf(language).grammar.dateAndTime(startsAt, zone)} (${zone})`;
}

export function createdReply({ id, night }: StoredNight, zone: string, language: Language): Body {
  const t = localeOf(language).night;
  const { startsAt } = night.plan;
  if (night.phase === 'check-in') return { text: t.createdNow };
  return {
    text: t.created(escapeText(timeRead(startsAt, zone, language)), relative(startsAt)),
    rows: [row(button(nightId('cancel', id), t.cancelIt, 'danger'))],
  };
}

/** With `action`, each night has a button for it. */
export function nightList(nights: StoredNight[], language: Language, action?: 'start' | 'cancel'): Body {
  const t = localeOf(language).night;
  if (nights.length === 0) return { text: t.none };
  const listed = nights.map(({ channelId, night: { plan, players, round } }, index) =>
    dotted(
      `**${index + 1}. ${uiOf(plan.game).title}**`,
      round > 0 ? t.underWay : fullDate(plan.startsAt),
      plan.weekly && t.weekly,
      `<#${channelId}>`,
      t.playerCount(players.length),
    ),
  );
  const picks = nights.map(({ id }, index) => action !== undefined && button(nightId(action, id), String(index + 1)));
  return {
    color: COLORS.night,
    text: lines(headline(`🌙 ${t.listTitle}`), ...listed, action && t.which[action]),
    rows: action ? [row(...picks)] : [],
  };
}
