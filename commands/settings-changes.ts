import type { GuildMember, Role } from 'discord.js';
import { MAX_CHANNELS, type Settings } from '../src/community/settings.js';
import type { CommandContext } from '../src/discord/interaction-context.js';
import { roleProblem } from '../src/discord/role-checks.js';
import { LANGUAGES } from '../src/games/alphabets/index.js';
import type { Result } from '../src/games/common/result.js';
import { accepted, refused } from '../src/games/common/result.js';
import { dayOf } from '../src/lib/days.js';
import { findZone } from '../src/lib/time-zones.js';
import { localeOf } from '../src/locales/index.js';
import { escapeText } from '../src/ui/shared/user-text.js';
import { HOURGLASS_RANGE, oneOf } from './describe.js';

/** The settings to change, or the sentence that says why not. */
type Change = (context: CommandContext, settings: Settings) => Result<Partial<Settings>, string>;

const texts = (context: CommandContext) => localeOf(context.player.language).settings;
/** Deleted channels are dropped from a list whenever it changes, since no menu offers them for removal. */
const exists = (context: CommandContext, id: string) => context.interaction.guild?.channels.cache.has(id);

const language: Change = (context, { channelLanguages }) => {
  const { options } = context.interaction;
  const chosen = oneOf(LANGUAGES, options.getString('language'));
  const channel = options.getChannel('channel')?.id;
  if (!channel) return accepted({ language: chosen ?? null });
  const others = Object.entries(channelLanguages).filter(([id]) => id !== channel && exists(context, id));
  if (chosen && others.length >= MAX_CHANNELS) return refused(texts(context).tooManyChannels(MAX_CHANNELS));
  return accepted({ channelLanguages: Object.fromEntries(chosen ? [...others, [channel, chosen]] : others) });
};

const channels: Change = (context, settings) => {
  const { options } = context.interaction;
  const action = options.getString('action');
  const channel = options.getChannel('channel')?.id ?? context.place.parentId ?? context.channelId;
  const others = settings.channels.filter((id) => id !== channel && exists(context, id));
  if (action === 'all') return accepted({ channels: [] });
  if (action === 'remove')
    return settings.channels.length > 0 ? accepted({ channels: others }) : refused(texts(context).lastChannel);
  if (others.length >= MAX_CHANNELS) return refused(texts(context).tooManyChannels(MAX_CHANNELS));
  return accepted({ channels: [...others, channel] });
};

const games: Change = (context) => {
  const { options } = context.interaction;
  const hourglass = options.getInteger('hourglass');
  if (hourglass && hourglass < HOURGLASS_RANGE.least)
    return refused(texts(context).shortHourglass(HOURGLASS_RANGE.least));
  const chosen = {
    pace: options.getString('pace'),
    hourglass,
    input: options.getString('input'),
    threads: options.getBoolean('threads'),
    protectKnown: options.getString('known'),
  };
  const given = Object.fromEntries(Object.entries(chosen).filter(([, value]) => value !== null));
  if (given.input === 'last') given.input = null;
  if (given.hourglass === 0) given.hourglass = null;
  return accepted(given);
};

function canPostIn(context: CommandContext, channelId: string): boolean {
  return Boolean(context.interaction.guild?.members.me?.permissionsIn(channelId).has(['ViewChannel', 'SendMessages']));
}

const recap: Change = (context) => {
  const id = context.interaction.options.getChannel('channel')?.id ?? null;
  if (id && !canPostIn(context, id)) return refused(texts(context).cantPost);
  return accepted(id ? { recapChannel: id, postLanguage: context.defaultLanguage } : { recapChannel: null });
};

const timezone: Change = (context) => {
  const typed = context.interaction.options.getString('zone', true);
  const zone = findZone(typed);
  return zone ? accepted({ timezone: zone }) : refused(texts(context).unknownZone(escapeText(typed)));
};

/** Why the daily post can't ping a role. One that the bot can't give is fine, since members may get it elsewhere. */
function pingProblem(context: CommandContext, settings: Settings, role: Role, channelId: string) {
  const { guild } = role;
  if (role.id === settings.masterRole || role.id === settings.championRole) return 'taken';
  const problem = roleProblem(guild, context.interaction.member as GuildMember, role);
  if (problem && problem !== 'bot-lacks' && problem !== 'above-bot') return problem;
  const pings = role.mentionable || guild.members.me?.permissionsIn(channelId).has('MentionEveryone');
  return pings ? undefined : 'unmentionable';
}

const daily: Change = (context, settings) => {
  const { options } = context.interaction;
  const [channel, hour] = [options.getChannel('channel'), options.getInteger('hour')];
  const role = options.getRole('role') as Role | null;
  if (!channel && hour === null && !role) return accepted({ dailyChannel: null, dailyRole: null });
  const dailyChannel = channel?.id ?? settings.dailyChannel ?? context.place.parentId ?? context.channelId;
  if (!canPostIn(context, dailyChannel)) return refused(texts(context).cantPost);
  const problem = role && pingProblem(context, settings, role, dailyChannel);
  if (problem) return refused(texts(context).roles[problem]);
  return accepted({
    dailyChannel,
    dailyHour: hour ?? settings.dailyHour,
    dailyRole: role?.id ?? settings.dailyRole,
    dailySince: dayOf(context.services.clock.now(), settings.timezone),
    postLanguage: context.defaultLanguage,
  });
};

const role =
  (setting: 'masterRole' | 'championRole'): Change =>
  (context, settings) => {
    const { options, guild, member } = context.interaction;
    const chosen = options.getRole('role') as Role | null;
    const others = [setting === 'masterRole' ? settings.championRole : settings.masterRole, settings.dailyRole];
    const problem =
      chosen && guild && (others.includes(chosen.id) ? 'taken' : roleProblem(guild, member as GuildMember, chosen));
    return problem ? refused(texts(context).roles[problem]) : accepted({ [setting]: chosen?.id ?? null });
  };

export const CHANGES: Record<string, Change> = {
  language,
  channels,
  games,
  recap,
  timezone,
  daily,
  'master-role': role('masterRole'),
  'champion-role': role('championRole'),
};
