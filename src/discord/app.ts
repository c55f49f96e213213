import type { Clock } from '../clock.js';
import type { Db } from '../db/database.js';
import type { Log } from '../log.js';
import type { Metrics } from '../metrics.js';
import type { Draw } from '../table/gallery.js';
import type { Hall } from '../table/hall.js';
import type { Throttle } from '../throttle.js';
import type { Api } from './api.js';
import type { RoleSync } from './role-sync.js';

/** What commands and events work with. */
export interface App {
  db: Db;
  hall: Hall;
  api: Api;
  roles: RoleSync;
  clock: Clock;
  log: Log;
  metrics: Metrics;
  draw: Draw;
  seed(): number;
  /** Whether the bot can read what players type. */
  typing: boolean;
  isDiskFull(): boolean;
  maxGames: number;
  privacyUrl: string | null;
  /** Per user, and per server. */
  inputs: Throttle;
  lobbies: Throttle;
}
