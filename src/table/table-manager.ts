import { type Match, readMatch } from '../games/index.js';
import type { Abilities } from '../messages/stored-cards.js';
import { storedCards } from '../messages/stored-cards.js';
import { type GameRow, storedReport } from './store.js';
import { type LoadedGame, Table, type TableDependencies } from './table.js';

export interface NewTable {
  id: string;
  guildId: string;
  channelId: string;
  match: Match;
  abilities: Abilities;
  /** Kept for a rematch. */
  request: object;
}

export function loadGame(row: GameRow): LoadedGame {
  return {
    ...row,
    match: readMatch(JSON.parse(row.state ?? 'null')),
    cards: storedCards.parse(JSON.parse(row.cards ?? 'null')),
    report: storedReport.nullable().parse(JSON.parse(row.report ?? 'null')),
  };
}

export interface TableManagerHooks {
  /** Whether a server's events are arriving. A game that is loaded before they do waits for them. */
  isReachable(guildId: string): boolean;
  ended(table: Table): void;
  /** A stored game can't be read, so it has ended. */
  unreadable(row: GameRow): void;
}

/** Holds every running game of this process, and loads those that the database has and it lacks. */
export class TableManager {
  private readonly tables = new Map<string, Table>();
  /** The live game of each channel. */
  private readonly live = new Map<string, Table>();
  /** A sweep leaves alone the games that are being opened, and those opened since it began. */
  private readonly opening = new Set<string>();
  private sweeping: Promise<void> | null = null;
  private readonly seenDuringSweep = new Set<string>();
  private closed = false;

  constructor(
    private readonly dependencies: TableDependencies,
    private readonly hooks: TableManagerHooks,
  ) {}

  get size(): number {
    return this.live.size;
  }

  inChannel(channelId: string): Table | undefined {
    return this.live.get(channelId);
  }

  liveInGuild(guildId: string): Table[] {
    return [...this.live.values()].filter((table) => table.guildId === guildId);
  }

  all(): Table[] {
    return [...this.tables.values()];
  }

  /** Stores a new game. Its table waits for `run`. Null if the channel has a game already. */
  async open({ id, guildId, channelId, match, abilities, request }: NewTable): Promise<Table | null> {
    const game = { id, guildId, channelId, match, report: null, cards: { abilities, posted: [] }, seq: 0 };
    this.opening.add(id);
    try {
      const stored = await this.dependencies.store.create(
        { ...game, now: this.dependencies.clock.now() },
        channelId,
        request,
      );
      return stored && !this.closed ? this.addTable(game) : null;
    } finally {
      this.opening.delete(id);
      if (this.sweeping) this.seenDuringSweep.add(id);
    }
  }

  /** Takes up every stored game that has no table here: at the start, and whenever one might have been missed. */
  sweep(): Promise<void> {
    this.sweeping ??= this.claim().finally(() => {
      this.sweeping = null;
      this.seenDuringSweep.clear();
    });
    return this.sweeping;
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all(this.all().map((table) => table.close()));
  }

  private async claim(): Promise<void> {
    const { store, log } = this.dependencies;
    for (const row of await store.claim([...this.tables.keys(), ...this.opening])) {
      if (this.closed || this.opening.has(row.id) || this.seenDuringSweep.has(row.id)) continue;
      // Another process had it in between, so what is in memory is out of date.
      void this.tables.get(row.id)?.close();
      try {
        const table = this.addTable(loadGame(row));
        table.pause(row.updatedAt);
        if (this.hooks.isReachable(row.guildId)) void table.recover();
      } catch (error) {
        log.error({ error, game: row.id }, 'a stored game is unreadable');
        await this.setAside(row);
      }
    }
  }

  private async setAside(row: GameRow): Promise<void> {
    const { store, clock, log } = this.dependencies;
    try {
      await store.setAside(row.id, clock.now());
      this.hooks.unreadable(row);
    } catch (error) {
      log.warn({ error, game: row.id }, 'an unreadable game will be set aside at the next sweep');
    }
  }

  private addTable(game: LoadedGame): Table {
    const vacate = (table: Table) => this.live.get(table.channelId) === table && this.live.delete(table.channelId);
    const tableHooks = {
      ended: (table: Table) => vacate(table) && this.hooks.ended(table),
      left: (table: Table) => {
        vacate(table);
        if (this.tables.get(table.id) === table) this.tables.delete(table.id);
      },
    };
    const table = new Table(game, tableHooks, this.dependencies);
    this.tables.set(table.id, table);
    if (!table.match.ending) this.live.set(table.channelId, table);
    return table;
  }
}
