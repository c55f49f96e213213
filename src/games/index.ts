import { z } from 'zod';
import { bestOf } from './common/order.js';
import { happyRules } from './happy-letters/rules.js';
import { type HappyMove, happyMatch } from './happy-letters/state.js';
import type { HappyView } from './happy-letters/view.js';
import { applyWith } from './match/apply.js';
import type { CommonInput, ComputerTurn, Refusal, RuleContext, Rules } from './match/contract.js';
import { upgradeState } from './match/upgrades.js';
import { speedRules } from './speed-letters/rules.js';
import { type SpeedMove, speedMatch } from './speed-letters/state.js';
import type { SpeedView } from './speed-letters/view.js';

export const GAMES = ['happy', 'speed'] as const;
export type Game = (typeof GAMES)[number];

const storedMatch = z.discriminatedUnion('game', [happyMatch, speedMatch]);
export type Match = z.infer<typeof storedMatch>;
export type View = HappyView | SpeedView;
export type Input = CommonInput | HappyMove | SpeedMove;

const RULES: Record<Game, Rules<Match, HappyMove | SpeedMove, View>> = { happy: happyRules, speed: speedRules };

/** A stored state of any release so far. It throws if the state can't be read. */
export function readMatch(stored: unknown): Match {
  return storedMatch.parse(upgradeState(stored));
}

export function rulesOf({ game }: { game: Game }) {
  return RULES[game];
}

export function apply<M extends Match>(match: M, input: Input, context: RuleContext): M | Refusal {
  return applyWith(rulesOf(match), match, input, context);
}

export function viewOf(match: Match, viewer: string | null = null): View {
  return rulesOf(match).view(match, viewer);
}

/** What the computers do next, and when. It follows from the state alone, so it survives a restart. */
export function nextComputerTurn(match: Match): ComputerTurn<Input> | undefined {
  if (match.ending) return undefined;
  const turns = match.seats.flatMap(
    (seat) => (seat.computer && seat.playing && rulesOf(match).computerTurn(match, seat, seat.computer)) || [],
  );
  const first = bestOf(turns, (turn) => -turn.at);
  return first && { ...first, at: Math.ceil(first.at) };
}
