import type { InteractionContext, Reason } from './interaction-context.js';
import type { Services } from './services.js';

const GAMES_PER_SERVER = 25;
const LOBBIES_PER_HOST = 5;
/** Cards that wait this long for the global limit are about to run late. */
const BUSY_BACKLOG_MS = 500;

/** Why this process can't take so many more games now, if that is so. */
export function busyReason(services: Services, games: number): Reason | undefined {
  if (services.isDiskFull()) return 'disk-full';
  if (services.tables.size + games > services.maxGames || services.api.limiter.backlogMs > BUSY_BACKLOG_MS) {
    services.metrics.turnedAway.inc();
    return 'busy';
  }
}

/** Why no more games may be opened now, if that is so. A game night's tables are no flood, and don't count. */
export function limitReached({ services, guildId, player }: InteractionContext): Reason | undefined {
  const busy = busyReason(services, 1);
  if (busy) return busy;
  const live = services.tables.liveInGuild(guildId).filter(({ match }) => !match.options.night);
  const waiting = live.filter(({ match }) => match.round === 0 && match.host === player.id);
  if (waiting.length >= LOBBIES_PER_HOST) return 'too-many-lobbies';
  if (live.length >= GAMES_PER_SERVER || !services.lobbies.allows(guildId)) return 'too-many-games';
}
