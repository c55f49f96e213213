import { readControl } from '../../views/controls.js';
import type { PressCall } from '../call.js';
import { pressInHappy } from './happy-letters.js';
import { pressInLobby } from './lobby.js';
import { pressInSpeed } from './speed-letters.js';

/** Only these work from any moment of a game. */
const SCENELESS = ['join', 'leave'];

/** A control of a game. It is looked up by the channel, so no id can reach a game elsewhere. */
export async function pressInGame(call: PressCall, parts: string[]): Promise<unknown> {
  const pressed = readControl(parts);
  const table = call.app.hall.in(call.channelId);
  if (table?.id !== pressed.gameId) return call.refuse('over');
  if (pressed.scene === undefined && !SCENELESS.includes(pressed.action)) return call.refuse('stale');
  const { match } = table;
  return (
    pressInLobby(call, table, pressed) ??
    (match.game === 'happy' ? pressInHappy(call, table, match, pressed) : pressInSpeed(call, table, match, pressed))
  );
}
