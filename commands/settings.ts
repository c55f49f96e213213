import type { GuildMember, Role } from 'discord.js';
import { resetScores } from '../src/community/guilds.js';
import { holdersOf } from '../src/community/members.js';
import { queueRole } from '../src/community/role-changes.js';
import { changeSettings, MAX_CHANNELS, type Settings, settingsOf } from '../src/community/settings.js';
import type { Command, CommandCall } from '../src/discord/call.js';
import { roleProblem } from '../src/discord/roles.js';
import { LANGUAGES } from '../src/games/letters.js';
import { resetQuestion, settingsCard } from '../src/views/community/settings.js';
import { SETTINGS } from '../src/views/strings/settings.js';
import { oneOf } from './describe.js';
import { definition } from './settings-definition.js';

/** The settings to change, or the sentence that says why not. */
type Change = (call: CommandCall, settings: Settings) => Partial<Settings> | string;

const texts = (call: CommandCall) => SETTINGS[call.player.language];
/** Deleted channels are dropped from a list whenever it changes, since no menu offers them for removal. */
const exists = (call: CommandCall, id: string) => call.interaction.guild?.channels.cache.has(id);

const language: Change = (call, { channelLanguages }) => {
  const { options } = call.interaction;
  const chosen = oneOf(LANGUAGES, options.getString('language'));
  const channel = options.getChannel('channel')?.id;
  if (!channel) return { language: chosen ?? null };
  const others = Object.entries(channelLanguages).filter(([id]) => id !== channel && exists(call, id));
  if (chosen && others.length >= MAX_CHANNELS) return texts(call).tooManyChannels(MAX_CHANNELS);
  return { channelLanguages: Object.fromEntries(chosen ? [...others, [channel, chosen]] : others) };
};

const channels: Change = (call, settings) => {
  const { options } = call.interaction;
  const action = options.getString('action');
  const channel = options.getChannel('channel')?.id ?? call.place.parentId ?? call.channelId;
  const others = settings.channels.filter((id) => id !== channel && exists(call, id));
  if (action === 'all') return { channels: [] };
  if (action === 'remove') return settings.channels.length > 0 ? { channels: others } : texts(call).lastChannel;
  return others.length < MAX_CHANNELS ? { channels: [...others, channel] } : texts(call).tooManyChannels(MAX_CHANNELS);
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

const recap: Change = (call) => {
  const { options, guild } = call.interaction;
  const id = options.getChannel('channel')?.id ?? null;
  const allowed = id && guild?.members.me?.permissionsIn(id).has(['ViewChannel', 'SendMessages', 'EmbedLinks']);
  return id && !allowed ? texts(call).cantRecap : { recapChannel: id };
};

const role =
  (setting: 'masterRole' | 'championRole'): Change =>
  (call, settings) => {
    const { options, guild, member } = call.interaction;
    const chosen = options.getRole('role') as Role | null;
    const other = setting === 'masterRole' ? settings.championRole : settings.masterRole;
    const problem =
      chosen && guild && (chosen.id === other ? 'taken' : roleProblem(guild, member as GuildMember, chosen));
    return problem ? texts(call).roles[problem] : { [setting]: chosen?.id ?? null };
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
  async run(call) {
    const { app, guildId, player, reply, interaction } = call;
    // A server can open the command to anyone, so its default permission is not enough.
    if (!call.may('ManageGuild')) return call.refuse('managers-only');
    const action = interaction.options.getSubcommand();
    if (action === 'reset') return reply.say(resetQuestion(interaction.options.getUser('player')?.id, player.language));
    const change = CHANGES[action];
    if (!change) return reply.say(settingsCard(await settingsOf(app.db, guildId), player.language, false));

    const saved = await changeSettings(app.db, guildId, app.clock.now(), (held) => change(call, held));
    if (typeof saved === 'string') return reply.say(saved);
    await reply.say(settingsCard(saved, player.language, true));
    const title = oneOf(['master', 'champion'], action.replace('-role', ''));
    if (!title) return;
    await queueRole(app.db, guildId, title, await holdersOf(app.db, guildId, title), true);
    await app.roles.run();
  },
  async press(call, [action, whose = '']) {
    const t = SETTINGS[call.player.language];
    if (!call.may('ManageGuild')) return call.refuse('managers-only');
    if (action === 'cancel') return call.reply.show(t.cancelled);
    if (action !== 'reset' || !/^(all|\d+)$/.test(whose)) return;
    await resetScores(call.app.db, call.guildId, whose === 'all' ? undefined : whose);
    await call.reply.show(t.erased);
    await call.app.roles.run();
  },
};
