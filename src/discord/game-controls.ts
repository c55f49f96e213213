import { pressInHappy } from '../ui/happy-letters/controls.js';
import { readControl } from '../ui/shared/components.js';
import { pressInSpeed } from '../ui/speed-letters/controls.js';
import type { ComponentContext } from './interaction-context.js';
import { pressInLobby } from './lobby-controls.js';

/** Only these work from any moment of a game. */
const SCENELESS = ['join', 'leave'];

/** A control of a game. It is looked up by the channel, so no id can reach a game elsewhere. */
export async function pressInGame(context: ComponentContext, parts: string[]): Promise<unknown> {
  const pressed = readControl(parts);
  const table = context.services.tables.in(context.channelId);
  if (table?.id !== pressed.gameId) return context.refuse('over');
  if (pressed.scene === undefined && !SCENELESS.includes(pressed.action)) return context.refuse('stale');
  const { match } = table;
  return (
    pressInLobby(context, table, pressed) ??
    (match.game === 'happy'
      ? pressInHappy(context, table, match, pressed)
      : pressInSpeed(context, table, match, pressed))
  );
}
