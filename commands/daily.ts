import type { Command } from '../src/discord/command.js';
import { onDailyComponent, openDaily } from '../src/discord/daily-controls.js';
import { LANGUAGES } from '../src/games/alphabets/index.js';
import { DAILY_ACTIONS } from '../src/ui/daily/actions.js';
import { languageOption, oneOf, slashAnywhere } from './describe.js';

export const daily: Command = {
  definition: slashAnywhere('daily').addStringOption(languageOption).toJSON(),
  run: (context) => openDaily(context, oneOf(LANGUAGES, context.interaction.options.getString('language'))),
  async onComponent(context, [name, spokenIn, day = '', played, ...rest]) {
    const [action, language] = [oneOf(DAILY_ACTIONS, name), oneOf(LANGUAGES, spokenIn)];
    if (!action || !language || !/^\d{1,6}$/.test(day)) return;
    await onDailyComponent(context, {
      action,
      language,
      day: Number(day),
      played: Number(played),
      detail: rest.join(':'),
    });
  },
};
