import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const DEBIAN = '/usr/lib/postgresql';

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function findBinaries() {
  const installed = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
  const folder = [...process.env.PATH.split(delimiter), ...installed].find((bin) => existsSync(join(bin, 'initdb')));
  if (!folder) throw new Error('PostgreSQL is not installed: put the folder of its initdb on PATH.');
  return folder;
}

/** A PostgreSQL server in a temporary folder, on loopback, with the default settings. */
export async function startPostgres() {
  const bin = findBinaries();
  const folder = mkdtempSync(join(tmpdir(), 'letters-pg-'));
  const data = join(folder, 'data');
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) => promisify(execFile)(join(bin, program), args, { ...user, cwd: folder });
  const port = await freePort();
  const settings = `-p ${port} -k ${folder} -c listen_addresses=127.0.0.1`;
  const control = (...args) => run('pg_ctl', '-D', data, '-w', '-l', join(folder, 'log'), ...args);

  await run('initdb', '-D', data, '-U', 'letters', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync');
  const start = () => control('-o', settings, 'start');
  await start();
  return {
    url: `postgres://letters@127.0.0.1:${port}/postgres`,
    start,
    stop: () => control('-m', 'fast', 'stop'),
    async remove() {
      await control('-m', 'immediate', 'stop').catch(() => {});
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
