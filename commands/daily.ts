import { type Attempt, enterScore, findAttempt, openAttempt, saveAttempt, streakOf } from '../src/community/daily.js';
import { lexicon } from '../src/content/lexicon.js';
import type { Call, Command, PressCall } from '../src/discord/call.js';
import { dayOf, isFinished, moveLastWord, type Plays, playWord } from '../src/games/daily/puzzle.js';
import { ANSWER_LENGTH } from '../src/games/happy-letters/chat.js';
import { LANGUAGES } from '../src/games/letters.js';
import { tidyText } from '../src/games/text.js';
import { dailyDialog, puzzleCard, resultCard, sharedResult } from '../src/views/community/daily.js';
import { plain, spoken } from '../src/views/format.js';
import { DAILY } from '../src/views/strings/daily.js';
import { languageOption, oneOf, slash } from './describe.js';

async function show(call: Call, attempt: Attempt, note?: string): Promise<void> {
  const { app, player, guildId } = call;
  const finished = isFinished(attempt.puzzle, attempt.plays);
  if (finished) await enterScore(app.db, guildId, player.name, attempt);
  const card = finished
    ? resultCard(attempt, player, await streakOf(app.db, attempt), app.clock.now())
    : puzzleCard(attempt, player, note);
  await call.reply.show(await call.illustrate(card));
}

function playsAfter(
  call: PressCall,
  action: string | undefined,
  { puzzle, plays }: Attempt,
): Plays | string | undefined {
  if (action === 'skip') return [...plays, null];
  const given = tidyText(call.given());
  const moved = action === 'line' ? moveLastWord(puzzle, plays, Number.parseInt(given, 10)) : undefined;
  if (action !== 'word') return typeof moved === 'string' ? undefined : moved;
  const played = playWord(puzzle, plays, given, lexicon);
  if (typeof played !== 'string') return played;
  const t = DAILY[call.player.language];
  return (played === 'not-on-list' ? t.notOnList : t.coversNothing)(
    plain(spoken(given || '…', puzzle.language, ANSWER_LENGTH)),
  );
}

export const daily: Command = {
  definition: slash('daily', 'Play today’s solo puzzle', 'Jouer à la grille du jour, en solo')
    .addStringOption(languageOption)
    .toJSON(),
  async run(call) {
    const { app, player, interaction } = call;
    const language =
      oneOf(LANGUAGES, interaction.options.getString('language')) ?? (await call.surroundings()).language;
    await show(call, await openAttempt(app.db, player.id, language, dayOf(app.clock.now())));
  },
  async press(call, [action, spokenIn, day = '', played]) {
    const { app, player, reply } = call;
    const language = oneOf(LANGUAGES, spokenIn);
    const attempt =
      language && /^\d{1,6}$/.test(day) ? await findAttempt(app.db, player.id, language, Number(day)) : null;
    if (!attempt) return call.refuse('stale');
    const finished = isFinished(attempt.puzzle, attempt.plays);
    if (finished && action === 'share')
      return reply.announce(sharedResult(attempt, player.name, await streakOf(app.db, attempt)));
    if (finished || Number(played) !== attempt.plays.length) return show(call, attempt);
    // An attempt under way may finish on the next day, but old ones can't be kept to mend a streak.
    if (attempt.puzzle.day < dayOf(app.clock.now()) - 1) return call.refuse('stale');
    if (action === 'answer') return (await reply.open(dailyDialog(attempt, player.language))) || call.refuse('failed');

    const plays = playsAfter(call, action, attempt);
    if (!Array.isArray(plays)) return show(call, attempt, plays);
    return (await saveAttempt(app.db, attempt, plays)) ? show(call, { ...attempt, plays }) : call.refuse('stale');
  },
};
