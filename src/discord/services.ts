import type { Db } from '../db/database.js';
import type { Clock } from '../lib/clock.js';
import type { ClockOffset } from '../lib/clock-offset.js';
import type { Log } from '../lib/log.js';
import type { Metrics } from '../lib/metrics.js';
import type { Throttle } from '../lib/throttle.js';
import type { Draw } from '../messages/image-cache.js';
import type { TableManager } from '../table/table-manager.js';
import type { Api } from './api.js';
import type { Command } from './command.js';
import type { DoubleTaps } from './double-taps.js';
import type { NightManager } from './night-manager.js';
import type { RoleSync } from './role-sync.js';

/** What commands and events work with. */
export interface Services {
  commands: Command[];
  db: Db;
  tables: TableManager;
  nights: NightManager;
  api: Api;
  roles: RoleSync;
  clock: Clock;
  clockOffset: ClockOffset;
  log: Log;
  metrics: Metrics;
  draw: Draw;
  seed(): number;
  /** Whether the bot can read what players type. */
  hasMessageContent: boolean;
  isDiskFull(): boolean;
  maxGames: number;
  privacyUrl: string | null;
  /** The link that adds the bot to a server. */
  invite: string;
  /** Limits each user's clicks, commands, messages and reactions. */
  inputs: Throttle;
  doubleTaps: DoubleTaps;
  /** Limits the lobbies that each server opens. */
  lobbies: Throttle;
  /** Limits how often boards ask the gateway about a server's members. */
  memberChecks: Throttle;
}
