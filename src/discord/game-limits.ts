import type { InteractionContext, Reason } from './interaction-context.js';

const GAMES_PER_SERVER = 25;
const LOBBIES_PER_HOST = 5;
/** Cards that wait this long for the global limit are about to run late. */
const BUSY_BACKLOG_MS = 500;

/** Why no more games may be opened now, if that is so. */
export function limitReached({ services, guildId, player }: InteractionContext): Reason | undefined {
  if (services.isDiskFull()) return 'disk-full';
  if (services.tables.size >= services.maxGames || services.api.limiter.backlogMs > BUSY_BACKLOG_MS) {
    services.metrics.turnedAway.inc();
    return 'busy';
  }
  const live = services.tables.liveInGuild(guildId);
  const waiting = live.filter(({ match }) => match.round === 0 && match.host === player.id);
  if (waiting.length >= LOBBIES_PER_HOST) return 'too-many-lobbies';
  if (live.length >= GAMES_PER_SERVER || !services.lobbies.allows(guildId)) return 'too-many-games';
}
