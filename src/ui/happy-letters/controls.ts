import type { ComponentContext, InteractionContext } from '../../discord/interaction-context.js';
import { play, submit } from '../../discord/moves.js';
import { entryOf, type HappyMatch } from '../../games/happy-letters/state.js';
import { view } from '../../games/happy-letters/view.js';
import { isWriting } from '../../games/happy-letters/writing.js';
import { apply, type Input, type Match } from '../../games/index.js';
import type { Refusal } from '../../games/match/contract.js';
import { seatOf } from '../../games/match/seats.js';
import { lexicon } from '../../locales/lexicon.js';
import type { Table } from '../../table/table.js';
import type { ControlId } from '../shared/components.js';
import { answerModal, ownBoard } from './own-board.js';
import { spellingModal } from './reveal.js';

function boardFor(context: InteractionContext, table: Table, match: Match, coach = false) {
  return ownBoard(table.id, view(match as HappyMatch, context.player.id), context.player, coach ? lexicon : undefined);
}

export async function answerInSecret(
  context: InteractionContext,
  table: Table,
  text: string,
  scene?: number,
): Promise<void> {
  const input = { type: 'answer', player: context.player.id, id: context.interaction.id, text, scene } as const;
  const match = await submit(context, table, input);
  if (match) await context.reply.show(boardFor(context, table, match));
}

function whyNoBoard(match: HappyMatch, player: string): Refusal | undefined {
  if (seatOf(match, player)?.left !== false) return 'not-seated';
  if (!entryOf(match.boards, player)) return 'not-playing';
}

function whyNoAnswer(match: HappyMatch, player: string, scene: number | undefined): Refusal | undefined {
  if (scene !== match.scene || !isWriting(match)) return 'stale';
  return whyNoBoard(match, player) ?? (entryOf(match.answers, player)?.locked ? 'locked' : undefined);
}

/** A dialog can't wait for the database, so its move is only tried out first, and stored once the dialog is open. */
async function askSpelling(
  context: ComponentContext,
  table: Table,
  match: HappyMatch,
  scene: number | undefined,
): Promise<void> {
  const { id: player, language } = context.player;
  const input = { type: 'open-spelling', player, author: context.given(), scene } as const;
  const tried = apply(match, input, { now: context.services.clock.now(), lexicon });
  if (typeof tried === 'string') return context.refuse(tried);
  await Promise.all([
    context.reply.openModal(spellingModal(table.id, view(match, player), input.author, language)),
    table.submit(input),
  ]);
}

function moveFor(
  context: ComponentContext,
  { action, scene, details: [first = '', second] }: ControlId,
): Input | undefined {
  const act = { player: context.player.id, scene };
  switch (action) {
    case 'turn':
      return { type: 'turn', ...act };
    case 'pass':
      return { type: 'pass', id: context.interaction.id, ...act };
    case 'line':
      return { type: 'pick-line', line: Number.parseInt(context.given(), 10), ...act };
    case 'good':
      return { type: 'all-good', ...act };
    case 'challenge':
      return { type: 'challenge', author: context.given(), ...act };
    case 'spelling':
      return { type: 'misspelled', author: first, spelling: context.given(), ...act };
    case 'honour':
      return { type: 'honour', stands: first === 'yes', ...act };
    case 'vote':
      return second === 'up' || second === 'down'
        ? { type: 'vote', ballot: Number(first), thumb: second, ...act }
        : undefined;
    case 'concede':
      return { type: 'concede', ballot: Number(first), ...act };
  }
}

export function pressInHappy(
  context: ComponentContext,
  table: Table,
  match: HappyMatch,
  pressed: ControlId,
): Promise<unknown> | undefined {
  const { action, scene } = pressed;
  const { player } = context;
  if (action === 'word') return answerInSecret(context, table, context.given(), scene);
  if (action === 'misspelled') return askSpelling(context, table, match, scene);
  if (action === 'board') {
    const refusal = whyNoBoard(match, player.id);
    return refusal ? context.refuse(refusal) : context.reply.ephemeral(boardFor(context, table, match, true));
  }
  if (action === 'answer') {
    const refusal = whyNoAnswer(match, player.id, scene);
    return refusal
      ? context.refuse(refusal)
      : context.reply.openModal(answerModal(table.id, view(match, player.id), player));
  }
  const move = moveFor(context, pressed);
  return move && play(context, table, move, (after) => boardFor(context, table, after));
}
