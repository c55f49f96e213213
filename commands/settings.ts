import type { GuildMember, Role } from 'discord.js';
import { resetScores } from '../src/community/guilds.js';
import { holdersOf } from '../src/community/members.js';
import { queueRole } from '../src/community/role-changes.js';
import { changeSettings, MAX_CHANNELS, type Settings, settingsOf } from '../src/community/settings.js';
import type { Command, CommandContext } from '../src/discord/interaction-context.js';
import { roleProblem } from '../src/discord/role-checks.js';
import { LANGUAGES } from '../src/games/alphabets/letters.js';
import { SETTINGS } from '../src/locales/strings/settings.js';
import { resetQuestion, settingsCard } from '../src/ui/community/settings.js';
import { oneOf } from './describe.js';
import { definition } from './settings-definition.js';

/** The settings to change, or the sentence that says why not. */
type Change = (context: CommandContext, settings: Settings) => Partial<Settings> | string;

const texts = (context: CommandContext) => SETTINGS[context.player.language];
/** Deleted channels are dropped from a list whenever it changes, since no menu offers them for removal. */
const exists = (context: CommandContext, id: string) => context.interaction.guild?.channels.cache.has(id);

const language: Change = (context, { channelLanguages }) => {
  const { options } = context.interaction;
  const chosen = oneOf(LANGUAGES, options.getString('language'));
  const channel = options.getChannel('channel')?.id;
  if (!channel) return { language: chosen ?? null };
  const others = Object.entries(channelLanguages).filter(([id]) => id !== channel && exists(context, id));
  if (chosen && others.length >= MAX_CHANNELS) return texts(context).tooManyChannels(MAX_CHANNELS);
  return { channelLanguages: Object.fromEntries(chosen ? [...others, [channel, chosen]] : others) };
};

const channels: Change = (context, settings) => {
  const { options } = context.interaction;
  const action = options.getString('action');
  const channel = options.getChannel('channel')?.id ?? context.place.parentId ?? context.channelId;
  const others = settings.channels.filter((id) => id !== channel && exists(context, id));
  if (action === 'all') return { channels: [] };
  if (action === 'remove') return settings.channels.length > 0 ? { channels: others } : texts(context).lastChannel;
  return others.length < MAX_CHANNELS
    ? { channels: [...others, channel] }
    : texts(context).tooManyChannels(MAX_CHANNELS);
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
  // A new pace brings its own hourglass, unless one is given with it.
  return pace ? { hourglass: null, ...given } : given;
};

const recap: Change = (context) => {
  const { options, guild } = context.interaction;
  const id = options.getChannel('channel')?.id ?? null;
  const allowed = id && guild?.members.me?.permissionsIn(id).has(['ViewChannel', 'SendMessages', 'EmbedLinks']);
  return id && !allowed ? texts(context).cantRecap : { recapChannel: id };
};

const role =
  (setting: 'masterRole' | 'championRole'): Change =>
  (context, settings) => {
    const { options, guild, member } = context.interaction;
    const chosen = options.getRole('role') as Role | null;
    const other = setting === 'masterRole' ? settings.championRole : settings.masterRole;
    const problem =
      chosen && guild && (chosen.id === other ? 'taken' : roleProblem(guild, member as GuildMember, chosen));
    return problem ? texts(context).roles[problem] : { [setting]: chosen?.id ?? null };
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
    if (typeof saved === 'string') return reply.ephemeral(saved);
    await reply.ephemeral(settingsCard(saved, player.language, true));
    const title = oneOf(['master', 'champion'], action.replace('-role', ''));
    if (!title) return;
    await queueRole(services.db, guildId, title, await holdersOf(services.db, guildId, title), true);
    await services.roles.run();
  },
  async onComponent(context, [action, whose = '']) {
    const t = SETTINGS[context.player.language];
    if (!context.may('ManageGuild')) return context.refuse('managers-only');
    if (action === 'cancel') return context.reply.show(t.cancelled);
    if (action !== 'reset' || !/^(all|\d+)$/.test(whose)) return;
    await resetScores(context.services.db, context.guildId, whose === 'all' ? undefined : whose);
    await context.reply.show(t.erased);
    await context.services.roles.run();
  },
};
