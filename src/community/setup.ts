import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '../db/database.js';
import { games } from '../db/schema/games.js';
import { LANGUAGES, type Language } from '../games/alphabets/letters.js';
import { Random } from '../games/common/random.js';
import { openHappy } from '../games/happy-letters/rules.js';
import { GAMES, type Match, rulesOf } from '../games/index.js';
import { addComputer } from '../games/match/lobby.js';
import { SKILLS } from '../games/match/state.js';
import { openSpeed } from '../games/speed-letters/rules.js';
import { INPUTS } from '../games/speed-letters/state.js';
import { dealThemes, dealWords, metBy } from './decks.js';
import { ticksOf } from './members.js';
import { findPack } from './packs.js';
import { hourglassOf, PACES, type Settings } from './settings.js';

/** A game command's options. What is left out comes from the server's settings. */
export const gameRequest = z.object({
  game: z.enum(GAMES),
  language: z.enum(LANGUAGES).nullish(),
  pack: z.string().nullish(),
  quick: z.boolean().nullish(),
  hourglass: z.number().nullish(),
  level: z.number().nullish(),
  junior: z.boolean().nullish(),
  input: z.enum(INPUTS).nullish(),
  hide: z.boolean().nullish(),
  strict: z.boolean().nullish(),
  /** Seated again by a rematch. */
  computers: z.array(z.enum(SKILLS)).optional(),
});
export type GameRequest = z.infer<typeof gameRequest>;

export interface Occasion {
  guildId: string;
  settings: Settings;
  /** The channel's. */
  language: Language;
  host: { id: string; name: string };
  /** Whether the bot can read what players type. */
  hasMessageContent: boolean;
  seed: number;
  now: number;
}

/** Deals a game and seats its host. Null if the request names a pack that the server doesn't have. */
export async function setUp(db: Db, request: GameRequest, occasion: Occasion): Promise<Match | null> {
  const { guildId, settings, seed, now } = occasion;
  const language = request.language ?? occasion.language;
  const [pack, metAt, ticks] = await Promise.all([
    request.pack ? findPack(db, guildId, request.pack) : null,
    metBy(db, guildId, request.game, language),
    ticksOf(db, guildId, occasion.host.id),
  ]);
  if (request.pack && !pack) return null;
  const deck = { language, metAt, pack: pack?.entries ?? [], random: Random.from(seed, 'deck') };
  const host = { player: occasion.host.id, name: occasion.host.name, ticks };
  const pace = PACES[settings.pace];
  const common = (toppedUp: boolean) => ({ language, pace, pack: pack ? { name: pack.name, toppedUp } : null });

  let match: Match;
  if (request.game === 'happy') {
    const { themes, toppedUp } = dealThemes(deck);
    const options = {
      ...common(toppedUp),
      quick: request.quick ?? false,
      hourglassSeconds: request.hourglass ?? hourglassOf(settings),
      level: request.level ?? null,
      protectKnown: settings.protectKnown,
    };
    match = openHappy({ options, themes, host, seed }, now);
  } else {
    const junior = request.junior ?? false;
    const { words, toppedUp } = dealWords(deck, junior);
    const input = occasion.hasMessageContent ? (request.input ?? settings.input) : 'cards';
    const options = {
      ...common(toppedUp),
      junior,
      input,
      hide: request.hide ?? false,
      strict: request.strict ?? false,
    };
    match = openSpeed({ options, words, host, seed }, now);
  }
  for (const skill of request.computers ?? []) addComputer(match, skill, rulesOf(match).seats);
  return match;
}

export async function requestOf(db: Db, guildId: string, gameId: string): Promise<GameRequest | null> {
  const [row] = await db
    .select({ request: games.request })
    .from(games)
    .where(and(eq(games.id, gameId), eq(games.guildId, guildId)));
  return row ? gameRequest.parse(JSON.parse(row.request)) : null;
}
