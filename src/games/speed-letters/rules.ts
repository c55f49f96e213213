import { ranked } from '../common/order.js';
import type { Newcomer, Refusal, RuleContext, Rules, Standing } from '../match/contract.js';
import { openLobby } from '../match/lobby.js';
import { allHave, awaitedPeople, byFate } from '../match/seats.js';
import { computerTurn } from './computer.js';
import { allDone, closeChest, confirmCall, dropCard, isRacing, markTampered, sayDone, typeDrop } from './race.js';
import { countDown, endRound, go, reveal, startRound } from './rounds.js';
import { type SpeedMatch, type SpeedMove, type SpeedOptions, wordOf } from './state.js';
import { type SpeedView, view } from './view.js';
import { ROUNDS } from './words.js';

export function openSpeed(
  setup: { options: SpeedOptions; words: string[]; host: Newcomer; seed: number },
  now: number,
): SpeedMatch {
  return {
    ...openLobby(setup.host, setup.seed, now),
    game: 'speed',
    options: setup.options,
    words: setup.words,
    phase: 'reading',
    faceDown: true,
    piles: [],
    ready: [],
    drops: [],
    done: [],
    closedAt: null,
    purses: [],
    takers: [],
  };
}

function move(draft: SpeedMatch, input: SpeedMove, { now }: RuleContext): Refusal | undefined {
  if (input.type === 'ready') {
    if (draft.phase !== 'reading' && draft.phase !== 'reveal') return 'stale';
    if (draft.ready.includes(input.player)) return 'already-done';
    draft.ready.push(input.player);
    return;
  }
  if (!isRacing(draft)) return 'not-now';
  switch (input.type) {
    case 'typed':
      return typeDrop(draft, input, now);
    case 'drop':
      if (input.id !== null && draft.options.input !== 'cards') return 'not-now';
      return dropCard(draft, input, now);
    case 'done':
      return sayDone(draft, input.player, input.id);
    case 'called':
      return confirmCall(draft, input.call, input.sentAt, now);
    case 'tampered':
      return markTampered(draft, input.id);
    default:
      return 'not-now';
  }
}

function timeout(draft: SpeedMatch, context: RuleContext): void {
  if (draft.phase === 'reading') countDown(draft, context.now);
  else if (draft.phase === 'countdown') go(draft, context.now);
  else if (draft.phase === 'race') closeChest(draft, context.now);
  else if (draft.phase === 'closing') reveal(draft, context.now);
  else endRound(draft, context);
}

function standings(match: SpeedMatch): Standing[] {
  const rows = match.seats.flatMap((seat) => {
    const purse = match.purses.find(({ player }) => player === seat.id);
    if (!purse) return [];
    const { player: _, treasures, ...stones } = purse;
    return [
      { seat, score: treasures, won: match.winners.includes(seat.id), honourLevel: null, bestWord: null, stones },
    ];
  });
  return ranked(rows, (a, b) => byFate(match, a.seat, b.seat) || b.score - a.score);
}

export const speedRules: Rules<SpeedMatch, SpeedMove, SpeedView> = {
  seats: 8,
  startRound,
  move,
  timeout,
  advance(draft, context) {
    // A complete word closes nothing (SL6, SL15).
    const waited = draft.phase === 'race' ? allDone(draft) : allHave(awaitedPeople(draft), draft.ready);
    if (waited && draft.phase !== 'countdown' && draft.phase !== 'closing') timeout(draft, context);
  },
  view,
  computerTurn: (match, seat, skill) => computerTurn(view(match, seat.id), wordOf(match), seat.id, skill, match.seed),
  standings,
  openRounds: (match) => Math.min(match.round, ROUNDS),
  met: (match) => match.words.slice(0, match.round),
};
