import { lexicon } from '../../content/lexicon.js';
import { entryOf, type HappyMatch } from '../../games/happy-letters/state.js';
import { view } from '../../games/happy-letters/view.js';
import { isWriting } from '../../games/happy-letters/writing.js';
import { apply, type Input, type Match } from '../../games/index.js';
import type { Refusal } from '../../games/match/contract.js';
import { seatOf } from '../../games/match/seats.js';
import type { Table } from '../../table/table.js';
import type { Pressed } from '../../views/controls.js';
import { answerDialog, ownBoard } from '../../views/happy-letters/own-board.js';
import { spellingDialog } from '../../views/happy-letters/reveal.js';
import type { Call, PressCall } from '../call.js';
import { play, submit } from './moves.js';

function boardFor(call: Call, table: Table, match: Match, coach = false) {
  return ownBoard(table.id, view(match as HappyMatch, call.player.id), call.player, coach ? lexicon : undefined);
}

export async function answerInSecret(call: Call, table: Table, text: string, scene?: number): Promise<void> {
  const input = { type: 'answer', player: call.player.id, id: call.interaction.id, text, scene } as const;
  const match = await submit(call, table, input);
  if (match) await call.reply.show(boardFor(call, table, match));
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
async function askSpelling(call: PressCall, table: Table, match: HappyMatch, scene: number | undefined): Promise<void> {
  const { id: player, language } = call.player;
  const input = { type: 'open-spelling', player, author: call.given(), scene } as const;
  const tried = apply(match, input, { now: call.app.clock.now(), lexicon });
  if (typeof tried === 'string') return call.refuse(tried);
  await Promise.all([
    call.reply.open(spellingDialog(table.id, view(match, player), input.author, language)),
    table.submit(input),
  ]);
}

function moveFor(call: PressCall, { action, scene, details: [first = '', second] }: Pressed): Input | undefined {
  const act = { player: call.player.id, scene };
  switch (action) {
    case 'turn':
      return { type: 'turn', ...act };
    case 'pass':
      return { type: 'pass', id: call.interaction.id, ...act };
    case 'line':
      return { type: 'pick-line', line: Number.parseInt(call.given(), 10), ...act };
    case 'good':
      return { type: 'all-good', ...act };
    case 'challenge':
      return { type: 'challenge', author: call.given(), ...act };
    case 'spelling':
      return { type: 'misspelled', author: first, spelling: call.given(), ...act };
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
  call: PressCall,
  table: Table,
  match: HappyMatch,
  pressed: Pressed,
): Promise<unknown> | undefined {
  const { action, scene } = pressed;
  const { player } = call;
  if (action === 'word') return answerInSecret(call, table, call.given(), scene);
  if (action === 'misspelled') return askSpelling(call, table, match, scene);
  if (action === 'board') {
    const refusal = whyNoBoard(match, player.id);
    return refusal ? call.refuse(refusal) : call.reply.say(boardFor(call, table, match, true));
  }
  if (action === 'answer') {
    const refusal = whyNoAnswer(match, player.id, scene);
    return refusal ? call.refuse(refusal) : call.reply.open(answerDialog(table.id, view(match, player.id), player));
  }
  const move = moveFor(call, pressed);
  return move && play(call, table, move, (after) => boardFor(call, table, after));
}
