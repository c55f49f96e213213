import type { GuildMember, Role } from 'discord.js';
import { resetScores } from '../src/community/guilds.js';
import { holdersOf } from '../src/community/members.js';
import { queueRole } from '../src/community/role-changes.js';
import { changeSettings, MAX_CHANNELS, type Settings, settingsOf } from '../src/community/settings.js';
import type { Command } from '../src/discord/command.js';
import type { CommandContext } from '../src/discord/interaction-context.js';
import { roleProblem } from '../src/discord/role-checks.js';
import { LANGUAGES } from '../src/games/alphabets/index.js';
import type { Result } from '../src/games/common/result.js';
import { accepted, refused } from '../src/games/common/result.js';
import { localeOf } from '../src/locales/index.js';
import { resetQuestion, SETTINGS_ACTIONS, settingsCard } from '../src/ui/community/settings.js';
import { oneOf } from './describe.js';
import { definition } from './settings-definition.js';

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

const games: Change = ({ interaction: { options } }) => {
  const pace = options.getString('pace');
  const chosen = {
    pace,
    hourglass: options.getInteger('hourglass'),
    input: options.getString('input'),
    threads: options.getBoolean('threads'),
    protectKnown: options.getString('known'),
  };
  const given = Object.fromEntries(Object.entries(chosen).filter(([, value]) => value !== null));
  if (given.input === 'last') given.input = null;
  // A new pace brings its own hourglass, unless one is given with it.
  return accepted(pace ? { hourglass: null, ...given } : given);
};

const recap: Change = (context) => {
  const { options, guild } = context.interaction;
  const id = options.getChannel('channel')?.id ?? null;
  const allowed = id && guild?.members.me?.permissionsIn(id).has(['ViewChannel', 'SendMessages']);
  return id && !allowed ? refused(texts(context).cantRecap) : accepted({ recapChannel: id });
};

const role =
  (setting: 'masterRole' | 'championRole'): Change =>
  (context, settings) => {
    const { options, guild, member } = context.interaction;
    const chosen = options.getRole('role') as Role | null;
    const other = setting === 'masterRole' ? settings.championRole : settings.masterRole;
    const problem =
      chosen && guild && (chosen.id === other ? 'taken' : roleProblem(guild, member as GuildMember, chosen));
    return problem ? refused(texts(context).roles[problem]) : accepted({ [setting]: chosen?.id ?? null });
  };

const CHANGES: Record<string, Change> = {
  language,
  channels,
  games,
  recap,
  'master-role': role('masterRole'),
  'champion-role': role('championRole'),
};

export const settings: Command = {
  definition,
  async run(context) {
    const { services, guildId, player, reply, interaction } = context;
    // A server can open the command to anyone, so its default permission is not enough.
    if (!context.may('ManageGuild')) return context.refuse('managers-only');
    const action = interaction.options.getSubcommand();
    if (action === 'reset')
      return reply.ephemeral(resetQuestion(interaction.options.getUser('player')?.id, player.language));
    const change = CHANGES[action];
    if (!change) return reply.ephemeral(settingsCard(await settingsOf(services.db, guildId), player.language, false));

    const saved = await changeSettings(services.db, guildId, services.clock.now(), (held) => change(context, held));
    if (!saved.ok) return reply.ephemeral(saved.reason);
    await reply.ephemeral(settingsCard(saved.value, player.language, true));
    const title = oneOf(['master', 'champion'], action.replace('-role', ''));
    if (!title) return;
    await queueRole(services.db, guildId, title, await holdersOf(services.db, guildId, title), true);
    await services.roles.run();
  },
  async onComponent(context, [name, whose = '']) {
    const action = oneOf(SETTINGS_ACTIONS, name);
    const t = localeOf(context.player.language).settings;
    if (!context.may('ManageGuild')) return context.refuse('managers-only');
    if (action === 'cancel') return context.reply.show(t.cancelled);
    if (action !== 'reset' || !/^(all|\d+)$/.test(whose)) return;
    await resetScores(context.services.db, context.guildId, whose === 'all' ? undefined : whose);
    await context.reply.show(t.erased);
    await context.services.roles.run();
  },
};
