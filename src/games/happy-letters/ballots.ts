import { awaitedPeople, markActed } from '../match/seats.js';
import { openScene, paced, setTimer } from '../match/timer.js';
import { respell } from './reveal.js';
import type { HappyRefusal } from './state.js';
import { type Ballot, entryOf, type HappyMatch, type HappyMove } from './state.js';

const BALLOT_SECONDS = 20;

export interface Tally {
  voters: number;
  approve: number;
  reject: number;
  /** At least half of the other players (HL9). */
  needed: number;
}

export function tally(match: Pick<HappyMatch, 'seats'>, ballot: Ballot): Tally {
  const voters = awaitedPeople(match).filter((seat) => seat.id !== ballot.author);
  const only = (these: string[], not: string[]) =>
    voters.filter(({ id }) => these.includes(id) && !not.includes(id)).length;
  return {
    voters: voters.length,
    approve: only(ballot.up, ballot.down),
    reject: only(ballot.down, ballot.up),
    needed: Math.ceil(voters.length / 2),
  };
}

export function openBallots(match: HappyMatch): Ballot[] {
  return match.ballots.filter((ballot) => ballot.state === 'open');
}

/** Puts the waiting disputes to the vote, a word's theme before its spelling (HL22). False if there are none. */
export function callVote(draft: HappyMatch, now: number): boolean {
  for (const ballot of draft.ballots) {
    const refused = entryOf(draft.words, ballot.author)?.verdict === 'refused';
    if (ballot.state === 'waiting' && refused) ballot.state = 'dropped';
  }
  const waiting = draft.ballots.filter((ballot) => ballot.state === 'waiting');
  const due = waiting.filter(
    ({ author, spelling }) =>
      spelling === null || !waiting.some((other) => other.author === author && other.spelling === null),
  );
  if (due.length === 0) return false;
  draft.phase = 'ballots';
  draft.extended = false;
  openScene(draft, now, paced(draft, BALLOT_SECONDS));
  for (const ballot of due) {
    ballot.state = 'open';
    ballot.scene = draft.scene;
  }
  return true;
}

function lose(draft: HappyMatch, ballot: Ballot, state: 'lost' | 'conceded'): void {
  ballot.state = state;
  const word = entryOf(draft.words, ballot.author);
  if (!word) return;
  if (ballot.spelling === null) word.verdict = 'refused';
  else respell(draft, word, ballot.spelling);
}

export function closeBallot(draft: HappyMatch, ballot: Ballot): void {
  const { approve, needed } = tally(draft, ballot);
  if (approve >= needed) ballot.state = 'stands';
  else lose(draft, ballot, 'lost');
}

function recount(draft: HappyMatch, ballot: Ballot, read: { up: string[]; down: string[] }): HappyRefusal | undefined {
  const others = draft.seats.filter((seat) => seat.playing && seat.id !== ballot.author);
  const [up = [], down = []] = [read.up, read.down].map((ids) => others.filter((seat) => ids.includes(seat.id)));
  const same = (seats: typeof up, ids: string[]) =>
    seats.length === ids.length && seats.every((seat) => ids.includes(seat.id));
  if (same(up, ballot.up) && same(down, ballot.down)) return 'ignored';
  for (const seat of [...up, ...down]) markActed(seat);
  ballot.up = up.map((seat) => seat.id);
  ballot.down = down.map((seat) => seat.id);
}

export function onBallot(
  draft: HappyMatch,
  move: Extract<HappyMove, { ballot: number }>,
  now: number,
): HappyRefusal | undefined {
  const ballot = draft.ballots[move.ballot];
  if (ballot?.state !== 'open') return 'ballot-closed';
  if (move.type === 'recount') return recount(draft, ballot, move);
  if (move.type === 'wiped') {
    ballot.up = [];
    ballot.down = [];
    // Time to vote again, but once only, or a moderator could hold the game for ever.
    if (!draft.extended) setTimer(draft, now, draft.timer.fullMs);
    draft.extended = true;
    return;
  }
  if (move.type === 'concede') {
    if (move.player !== ballot.author) return 'author-only';
    lose(draft, ballot, 'conceded');
    return;
  }
  if (move.player === ballot.author) return 'own-word';
  const added = move.type === 'vote' || move.added;
  if (ballot[move.thumb].includes(move.player) === added) return 'already-done';
  // A button moves a vote. A reaction stands beside the other one until that is taken back.
  const cleared = move.type === 'vote' ? (['up', 'down'] as const) : [move.thumb];
  for (const thumb of cleared) ballot[thumb] = ballot[thumb].filter((player) => player !== move.player);
  if (added) ballot[move.thumb].push(move.player);
}
