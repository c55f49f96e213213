import { type Attempt, enterScore, findAttempt, openAttempt, saveAttempt, streakOf } from '../src/community/daily.js';
import { canSuggest, learnedBy, suggestWords } from '../src/community/learned-words.js';
import type { Command } from '../src/discord/command.js';
import type { ComponentContext, InteractionContext } from '../src/discord/interaction-context.js';
import type { Language } from '../src/games/alphabets/index.js';
import { LANGUAGES } from '../src/games/alphabets/index.js';
import type { Result } from '../src/games/common/result.js';
import { accepted, refused } from '../src/games/common/result.js';
import { tidyText } from '../src/games/common/text.js';
import type { WordRefusal } from '../src/games/daily/puzzle.js';
import { currentTheme, isFinished, moveLastWord, type Plays, playWord } from '../src/games/daily/puzzle.js';
import { ANSWER_LENGTH } from '../src/games/happy-letters/chat.js';
import { dayOf } from '../src/lib/days.js';
import { localeOf } from '../src/locales/index.js';
import { lexicon } from '../src/locales/lexicon.js';
import type { DailyAction, Note } from '../src/ui/daily/cards.js';
import { DAILY_ACTIONS, dailyModal, puzzleCard, resultCard, sharedResult } from '../src/ui/daily/cards.js';
import { censor, escapeText } from '../src/ui/shared/user-text.js';
import { languageOption, oneOf, slash } from './describe.js';

async function show(context: InteractionContext, attempt: Attempt, note?: Note): Promise<void> {
  const { services, player, guildId } = context;
  const finished = isFinished(attempt.puzzle, attempt.plays);
  if (finished) await enterScore(services.db, guildId, player.name, attempt);
  const card = finished
    ? resultCard(attempt, player, await streakOf(services.db, attempt), services.clock.now())
    : puzzleCard(attempt, player, note);
  await context.reply.show(await context.illustrate(card));
}

function noteOn(word: string, refusal: WordRefusal, { puzzle }: Attempt, language: Language): Note {
  const t = localeOf(language).daily;
  const shown = escapeText(censor(word || '…', puzzle.language, ANSWER_LENGTH));
  if (refusal.why === 'covers-nothing') return { text: t.coversNothing(shown) };
  const text = refusal.why === 'misspelled' ? t.didYouMean(shown, escapeText(refusal.spelling)) : t.notOnList(shown);
  return { text, suggest: canSuggest(word, puzzle.language) ? word : undefined };
}

/** The plays after a control was used, or the note to show instead, if any. */
async function playsAfter(
  context: ComponentContext,
  action: DailyAction | undefined,
  attempt: Attempt,
): Promise<Result<Plays, Note | undefined>> {
  const { puzzle, plays } = attempt;
  if (action === 'skip') return accepted([...plays, null]);
  const given = tidyText(context.given());
  if (action === 'line') {
    const moved = moveLastWord(puzzle, plays, Number.parseInt(given, 10));
    return moved ? accepted(moved) : refused(undefined);
  }
  if (action !== 'word') return refused(undefined);
  const learned = (await learnedBy(context.services.db, context.guildId, puzzle.language)).get(
    currentTheme(puzzle, plays).id,
  );
  const played = playWord(puzzle, plays, given, { lexicon, learned });
  return played.ok ? played : refused(noteOn(given, played.reason, attempt, context.player.language));
}

async function suggest(context: ComponentContext, attempt: Attempt, word: string): Promise<void> {
  const { services, guildId, player } = context;
  const { puzzle, plays } = attempt;
  if (!canSuggest(word, puzzle.language)) return show(context, attempt);
  const suggestion = { theme: currentTheme(puzzle, plays), word };
  const stored = await suggestWords(services.db, guildId, puzzle.language, [suggestion], services.clock.now());
  const t = localeOf(player.language).daily;
  return show(context, attempt, { text: stored ? t.suggested(escapeText(word)) : t.cantSuggest });
}

export const daily: Command = {
  definition: slash('daily').addStringOption(languageOption).toJSON(),
  async run(context) {
    const { services, player, interaction } = context;
    const language =
      oneOf(LANGUAGES, interaction.options.getString('language')) ?? (await context.serverSettings()).language;
    await show(context, await openAttempt(services.db, player.id, language, dayOf(services.clock.now())));
  },
  async onComponent(context, [name, spokenIn, day = '', played, ...word]) {
    const action = oneOf(DAILY_ACTIONS, name);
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

    if (action === 'suggest') return suggest(context, attempt, tidyText(word.join(':')));

    const outcome = await playsAfter(context, action, attempt);
    if (!outcome.ok) return show(context, attempt, outcome.reason);
    const plays = outcome.value;
    return (await saveAttempt(services.db, attempt, plays))
      ? show(context, { ...attempt, plays })
      : context.refuse('stale');
  },
};
