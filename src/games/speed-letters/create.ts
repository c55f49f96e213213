import type { DealSource } from '../match/decks.js';
import { freshestFirst } from '../match/decks.js';
import type { SetupContext } from '../match/definition.js';
import { commonOptionsOf, openLobby } from '../match/lobby.js';
import type { SpeedMatch } from './state.js';
import type { SpeedTypes } from './types.js';
import { LAST_FINAL, ROUNDS, suitsRound } from './words.js';

/** One word for each round and final: the pack's if one suits, else the bot's own. */
export function dealWords(source: DealSource, junior: boolean): { words: string[]; toppedUp: boolean } {
  const packed = (source.pack?.entries ?? []).flatMap((entry) => (entry.kind === 'word' ? [entry.text] : []));
  const decks = [packed, junior ? source.decks.junior : source.decks.treasures];
  const words: string[] = [];
  for (let round = 1; round <= LAST_FINAL; round++) {
    const fits = (word: string) => suitsRound(word, round, junior) && !words.includes(word);
    const [word] = decks.flatMap((deck) => freshestFirst(source, deck.filter(fits), String));
    if (!word) throw new Error(`No treasure word suits round ${round}`);
    words.push(word);
  }
  return { words, toppedUp: words.slice(0, ROUNDS + 1).some((word) => !packed.includes(word)) };
}

export function createSpeed(request: SpeedTypes['request'], context: SetupContext<SpeedTypes>): SpeedMatch {
  const junior = request.junior ?? false;
  const { words, toppedUp } = dealWords(context, junior);
  const wanted = request.input ?? context.settings.input ?? context.previous?.input ?? 'typed';
  return {
    ...openLobby(context.host, context.seed, context.now),
    game: 'speed',
    options: {
      ...commonOptionsOf(context, toppedUp),
      junior,
      input: context.hasMessageContent && !context.slowmode ? wanted : 'cards',
      slowmode: context.slowmode,
      hide: request.hide ?? false,
      strict: request.strict ?? false,
    },
    words,
    otherDeal: dealWords(context, !junior),
    phase: 'reading',
    faceDown: true,
    piles: [],
    ready: [],
    drops: [],
    done: [],
    closedAt: null,
    purses: [],
    takers: [],
    taken: [],
    hints: [],
  };
}

export function choose(draft: SpeedMatch, choice: string): boolean {
  const { options, otherDeal } = draft;
  if (choice === 'typed' || choice === 'cards') {
    options.input = choice;
    return true;
  }
  if (!otherDeal || (choice !== 'junior' && choice !== 'classic')) return false;
  if (options.junior === (choice === 'junior')) return true;
  draft.otherDeal = { words: draft.words, toppedUp: options.pack?.toppedUp ?? true };
  draft.words = otherDeal.words;
  options.junior = choice === 'junior';
  if (options.pack) options.pack.toppedUp = otherDeal.toppedUp;
  return true;
}
