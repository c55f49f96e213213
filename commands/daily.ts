import { type Attempt, enterScore, findAttempt, openAttempt, saveAttempt, streakOf } from '../src/community/daily.js';
import type { Command, ComponentContext, InteractionContext } from '../src/discord/interaction-context.js';
import { LANGUAGES } from '../src/games/alphabets/letters.js';
import { tidyText } from '../src/games/common/text.js';
import { dayOf, isFinished, moveLastWord, type Plays, playWord } from '../src/games/daily/puzzle.js';
import { ANSWER_LENGTH } from '../src/games/happy-letters/chat.js';
import { lexicon } from '../src/locales/lexicon.js';
import { DAILY } from '../src/locales/strings/daily.js';
import { dailyModal, puzzleCard, resultCard, sharedResult } from '../src/ui/daily/cards.js';
import { censor, escapeText } from '../src/ui/shared/format.js';
import { languageOption, oneOf, slash } from './describe.js';

async function show(context: InteractionContext, attempt: Attempt, note?: string): Promise<void> {
  const { services, player, guildId } = context;
  const finished = isFinished(attempt.puzzle, attempt.plays);
  if (finished) await enterScore(services.db, guildId, player.name, attempt);
  const card = finished
    ? resultCard(attempt, player, await streakOf(services.db, attempt), services.clock.now())
    : puzzleCard(attempt, player, note);
  await context.reply.show(await context.illustrate(card));
}

function playsAfter(
  context: ComponentContext,
  action: string | undefined,
  { puzzle, plays }: Attempt,
): Plays | string | undefined {
  if (action === 'skip') return [...plays, null];
  const given = tidyText(context.given());
  const moved = action === 'line' ? moveLastWord(puzzle, plays, Number.parseInt(given, 10)) : undefined;
  if (action !== 'word') return typeof moved === 'string' ? undefined : moved;
  const played = playWord(puzzle, plays, given, lexicon);
  if (typeof played !== 'string') return played;
  const t = DAILY[context.player.language];
  return (played === 'not-on-list' ? t.notOnList : t.coversNothing)(
    escapeText(censor(given || '…', puzzle.language, ANSWER_LENGTH)),
  );
}

export const daily: Command = {
  definition: slash('daily', 'Play today’s solo puzzle', 'Jouer à la grille du jour, en solo')
    .addStringOption(languageOption)
    .toJSON(),
  async run(context) {
    const { services, player, interaction } = context;
    const language =
      oneOf(LANGUAGES, interaction.options.getString('language')) ?? (await context.serverSettings()).language;
    await show(context, await openAttempt(services.db, player.id, language, dayOf(services.clock.now())));
  },
  async onComponent(context, [action, spokenIn, day = '', played]) {
    const { services, player, reply } = context;
    const language = oneOf(LANGUAGES, spokenIn);
    const attempt =
      language && /^\d{1,6}$/.test(day) ? await findAttempt(services.db, player.id, language, Number(day)) : null;
    if (!attempt) return context.refuse('stale');
    const finished = isFinished(attempt.puzzle, attempt.plays);
    if (finished && action === 'share')
      return reply.public(sharedResult(attempt, player.name, await streakOf(services.db, attempt)));
    if (finished || Number(played) !== attempt.plays.length) return show(context, attempt);
    // An attempt under way may finish on the next day, but old ones can't be kept to mend a streak.
    if (attempt.puzzle.day < dayOf(services.clock.now()) - 1) return context.refuse('stale');
    if (action === 'answer')
      return (await reply.openModal(dailyModal(attempt, player.language))) || context.refuse('failed');

    const plays = playsAfter(context, action, attempt);
    if (!Array.isArray(plays)) return show(context, attempt, plays);
    return (await saveAttempt(services.db, attempt, plays))
      ? show(context, { ...attempt, plays })
      : context.refuse('stale');
  },
};
