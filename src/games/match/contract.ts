import type { Language } from '../alphabets/letters.js';
import type { BaseMatch, Ending, Seat, Skill } from './state.js';

/** A player's mistake. `ignored` and `early` are for chat and repeats, and are never shown. */
export type Refusal =
  | 'ignored'
  | 'early'
  | 'stale'
  | 'over'
  | 'not-seated'
  | 'not-playing'
  | 'already-seated'
  | 'table-full'
  | 'host-only'
  | 'too-few'
  | 'no-computer'
  | 'already-asked'
  | 'already-done'
  | 'not-now'
  | 'locked'
  | 'no-letters'
  | 'too-long'
  | 'no-answer'
  | 'covers-nothing'
  | 'own-word'
  | 'known-answer'
  | 'already-disputed'
  | 'sitting-out'
  | 'spelling-far'
  | 'spelling-harmless'
  | 'author-only'
  | 'ballot-closed'
  | 'card-gone';

export interface Newcomer {
  player: string;
  name: string;
  ticks: number;
}

/** A message in the channel from a seated player. */
export interface Typed {
  type: 'typed';
  player: string;
  id: string;
  /** On Discord's clock. */
  sentAt: number;
  text: string;
  /** A reply, or a message with a mention or an attachment. */
  aside: boolean;
}

/** What any game takes. `scene` is that of the button pressed; a command has none. */
export type CommonInput =
  | ({ type: 'join'; scene?: number } & Newcomer)
  | { type: 'leave'; player: string; scene?: number }
  | { type: 'start'; player: string; scene?: number }
  | { type: 'add-computer'; player: string; skill: Skill; scene?: number }
  | { type: 'remove-computer'; player: string; scene?: number }
  | { type: 'end'; player: string; moderator: boolean }
  | { type: 'shown'; step: number; card: string }
  | { type: 'timeout'; step: number }
  | { type: 'resume' }
  | { type: 'abort'; ending: Ending };

export interface Move {
  type: string;
  /** Absent when the move is news from the channel rather than one player's act. */
  player?: string;
  scene?: number;
}

/** The word lists, which are too big to store in each game. */
export interface Lexicon {
  inDictionary(text: string, language: Language): boolean;
  knownAnswers(theme: string, language: Language): readonly string[];
}

export interface RuleContext {
  now: number;
  lexicon: Lexicon;
}

export interface Standing {
  seat: Seat;
  rank: number;
  won: boolean;
  /** Squares left to cover, or treasures. */
  score: number;
  /** Happy Letters: the level played, if a win would tick the Honour Board. */
  honourLevel: number | null;
  bestWord: { text: string; rings: number } | null;
  stones: { pearl: number; nugget: number; ruby: number; malus: number } | null;
}

export interface ComputerTurn<M> {
  at: number;
  move(lexicon: Lexicon): M;
}

/** One game's rules. The methods that return nothing or a refusal change the draft they are given. */
export interface Rules<State extends BaseMatch, M extends Move, View> {
  seats: number;
  startRound(draft: State, context: RuleContext): void;
  move(draft: State, move: M, context: RuleContext): Refusal | undefined;
  timeout(draft: State, context: RuleContext): void;
  /** Moves on if nobody is left to wait for. Called after every accepted input. */
  advance(draft: State, context: RuleContext): void;
  /** For one player, or for the channel. */
  view(match: State, viewer: string | null): View;
  computerTurn(match: State, seat: Seat, skill: Skill): ComputerTurn<M> | null;
  standings(match: State): Standing[];
  /** The rounds in which every seated player could take part. */
  openRounds(match: State): number;
  /** The cards of its decks that the table has seen. */
  met(match: State): string[];
}
