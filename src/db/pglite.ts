import { PGlite, type PGliteOptions } from '@electric-sql/pglite';

const SETTINGS = [
  // A checkpoint keeps this much of the write-ahead log for reuse, and deletes the rest.
  'min_wal_size=32MB',
  'max_wal_size=32MB',
  // ANALYZE then samples 1,500 rows of a table, not 30,000, and stays short.
  'default_statistics_target=5',
];

/** With the code of PostgreSQL's own "disk full", so that a move waits for it like any passing fault. */
export class DatabaseDown extends Error {
  readonly code = '53100';

  constructor() {
    super('The embedded database stopped, since it could not write to its disk');
  }
}

/**
 * When PostgreSQL can't write its log, it aborts. PGlite swallows that and calls the dead engine again in an endless
 * loop, so this class breaks out of the loop and fails every later query.
 */
export class AbortablePGlite extends PGlite {
  aborted = false;

  static async open(dataDir: string): Promise<AbortablePGlite> {
    const startParams = [...PGlite.defaultStartParams, ...SETTINGS.flatMap((setting) => ['-c', setting])];
    const options: PGliteOptions = { dataDir, startParams };
    const engine = new AbortablePGlite(options);
    await engine.waitReady;
    engine.Module.onAbort = () => engine.onAbort();
    return engine;
  }

  override execProtocolRawSync(message: Uint8Array): Uint8Array {
    if (this.aborted) throw new DatabaseDown();
    return super.execProtocolRawSync(message);
  }

  /** An aborted engine only lets go of its files. Opening the folder again replays the log. */
  override async close(): Promise<void> {
    await (this.aborted ? this.fs?.closeFs() : super.close());
  }

  private onAbort(): void {
    this.aborted = true;
    const leaveLoop = () => {
      throw new DatabaseDown();
    };
    // PGlite's loop calls these in its `catch` and `finally`, so throwing there leaves the loop.
    this.Module.stackRestore = leaveLoop;
    this.Module._PostgresSendReadyForQueryIfNecessary = leaveLoop;
  }
}
