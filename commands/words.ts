import type { WordStatus } from '../src/community/learned-words.js';
import { acceptWord, MOST_PER_THEME, removeWord, wordsPage } from '../src/community/learned-words.js';
import type { Command } from '../src/discord/command.js';
import type { ComponentContext, InteractionContext } from '../src/discord/interaction-context.js';
import { tidyText } from '../src/games/common/text.js';
import { localeOf } from '../src/locales/index.js';
import { WORDS_ACTIONS, wordsCard } from '../src/ui/community/learned-words.js';
import { escapeText } from '../src/ui/shared/user-text.js';
import { described, oneOf, slash } from './describe.js';

const isModerator = (context: InteractionContext) => context.may('ManageMessages') || context.may('ManageGuild');

async function show(
  { services, guildId, player, reply }: InteractionContext,
  status: WordStatus,
  page: number,
  news?: string,
) {
  await reply.show(wordsCard(await wordsPage(services.db, guildId, status, page), status, player.language, news));
}

/** Accepts or removes the word that was picked, and says what happened. */
async function decide(context: ComponentContext, action: 'accept' | 'remove', status: WordStatus): Promise<string> {
  const { services, guildId, player } = context;
  const t = localeOf(player.language).learnedWords;
  const id = tidyText(context.given());
  if (action === 'remove') {
    const removed = await removeWord(services.db, guildId, id, status);
    return removed ? t.removedWord(escapeText(removed.word)) : t.gone;
  }
  const outcome = await acceptWord(services.db, guildId, id);
  if (outcome.ok) return t.acceptedWord(escapeText(outcome.value.word));
  return outcome.reason === 'gone' ? t.gone : t.themeFull(MOST_PER_THEME);
}

export const words: Command = {
  definition: slash('words')
    .addSubcommand((sub) => described(sub, 'words.review'))
    .addSubcommand((sub) => described(sub, 'words.list'))
    .toJSON(),
  run(context) {
    if (!isModerator(context)) return context.refuse('moderators-only');
    return show(context, context.interaction.options.getSubcommand() === 'review' ? 'waiting' : 'accepted', 0);
  },
  async onComponent(context, [name, statusName, page = '']) {
    if (!isModerator(context)) return context.refuse('moderators-only');
    const action = oneOf(WORDS_ACTIONS, name);
    const status = oneOf(['waiting', 'accepted'], statusName);
    if (!action || !status) return;
    const news = action === 'page' ? undefined : await decide(context, action, status);
    await show(context, status, Math.max(0, Number.parseInt(page, 10) || 0), news);
  },
};
