import type { AutocompleteInteraction } from 'discord.js';
import { findNight, nightsIn } from '../src/community/nights.js';
import { PACK_NAME_LENGTH } from '../src/community/packs.js';
import { languageIn, settingsOf } from '../src/community/settings.js';
import type { Command } from '../src/discord/command.js';
import { planNight } from '../src/discord/create-night.js';
import type { CommandContext } from '../src/discord/interaction-context.js';
import { isOrganiser, NIGHT_CONTROLS } from '../src/discord/night-controls.js';
import type { Services } from '../src/discord/services.js';
import { GAMES } from '../src/games/index.js';
import { MOST_GAMES, TEAM_RANGE } from '../src/games/night/state.js';
import { DEFAULT_LANGUAGE, languageOfLocale, localeOf } from '../src/locales/index.js';
import { readTime } from '../src/locales/read-time.js';
import { nightList, timeRead } from '../src/ui/night/replies.js';
import { NIGHT_ACTIONS } from '../src/ui/shared/custom-ids.js';
import { described, GAME_CHOICES, oneOf, slash } from './describe.js';
import { suggestPacks } from './game-options.js';

const USUAL_GAMES = 3;
const WHEN_LENGTH = 60;

/** Shows the time as the bot reads it, while it is being typed. */
async function suggestTimes({ db, clock }: Services, { guildId, channelId, locale, options }: AutocompleteInteraction) {
  const spoken = languageOfLocale(locale) ?? DEFAULT_LANGUAGE;
  const typed = options.getFocused().trim().slice(0, WHEN_LENGTH);
  if (!typed || !guildId) return localeOf(spoken).night.exampleTimes;
  const settings = await settingsOf(db, guildId);
  const language = languageIn(settings, { channelId, parentId: null }, locale);
  const time = await readTime(typed, [language, spoken], settings.timezone, clock.now());
  return time === undefined ? [] : [{ name: timeRead(time, settings.timezone, spoken), value: typed }];
}

function create(context: CommandContext): Promise<void> {
  const { options } = context.interaction;
  return planNight(context, {
    game: oneOf(GAMES, options.getString('game')) ?? GAMES[0],
    when: options.getString('when', true),
    games: options.getInteger('games') ?? USUAL_GAMES,
    teams: options.getInteger('teams') ?? 0,
    pack: options.getString('pack'),
    weekly: options.getBoolean('weekly') ?? false,
  });
}

export const gamenight: Command = {
  // No default permission, since Discord can ask for both of two but not for either.
  definition: slash('gamenight')
    .addSubcommand((sub) =>
      described(sub, 'gamenight.create')
        .addStringOption((option) =>
          described(option, 'gamenight.create.game').setRequired(true).addChoices(GAME_CHOICES),
        )
        .addStringOption((option) =>
          described(option, 'gamenight.create.when').setRequired(true).setAutocomplete(true).setMaxLength(100),
        )
        .addIntegerOption((option) =>
          described(option, 'gamenight.create.games').setMinValue(1).setMaxValue(MOST_GAMES),
        )
        .addIntegerOption((option) =>
          described(option, 'gamenight.create.teams').setMinValue(TEAM_RANGE.least).setMaxValue(TEAM_RANGE.most),
        )
        .addStringOption((option) =>
          described(option, 'game.pack').setAutocomplete(true).setMaxLength(PACK_NAME_LENGTH),
        )
        .addBooleanOption((option) => described(option, 'gamenight.create.weekly')),
    )
    .addSubcommand((sub) => described(sub, 'gamenight.start'))
    .addSubcommand((sub) => described(sub, 'gamenight.cancel'))
    .addSubcommand((sub) => described(sub, 'gamenight.list'))
    .toJSON(),
  async run(context) {
    const { services, guildId, channelId, player, reply, interaction } = context;
    const name = interaction.options.getSubcommand();
    if (name !== 'list' && !isOrganiser(context)) return context.refuse('organisers-only');
    if (name === 'create') return create(context);
    const action = oneOf(['start', 'cancel'], name);
    const nights = await nightsIn(services.db, guildId);
    const [only, another] = nights.filter((night) => night.channelId === channelId);
    if (action && only && !another) return NIGHT_CONTROLS[action](context, only);
    return reply.ephemeral(nightList(nights, player.language, action));
  },
  autocomplete: (services, interaction) =>
    (interaction.options.getFocused(true).name === 'pack' ? suggestPacks : suggestTimes)(services, interaction),
  async onComponent(context, [name, id = '', detail]) {
    const action = oneOf(NIGHT_ACTIONS, name);
    const stored = await findNight(context.services.db, id);
    if (!action || stored?.guildId !== context.guildId || stored.night.ending)
      return context.reply.show(localeOf(context.player.language).night.refusals.over);
    return NIGHT_CONTROLS[action](context, stored, detail);
  },
};
