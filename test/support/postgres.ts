import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { connect } from '../../src/db/server.js';
import { until } from './until.js';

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

/** PostgreSQL and PgBouncer refuse to run as root, so root gives their folder to nobody. */
function ownerFor(folder) {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  chownSync(folder, uid, gid);
  return { uid, gid };
}

/** A PostgreSQL server in a temporary folder, on loopback, with the default settings. `locked` adds a password and self-signed TLS. */
export async function startPostgres({ locked = false } = {}) {
  const bin = findBinaries();
  const folder = mkdtempSync(join(tmpdir(), 'letters-pg-'));
  const data = join(folder, 'data');
  const user = ownerFor(folder);
  const run = (program, ...args) => promisify(execFile)(join(bin, program), args, { ...user, cwd: folder });
  const port = await freePort();
  const settings = `-p ${port} -k ${folder} -c listen_addresses=127.0.0.1 -c ssl=${locked}`;
  const control = (...args) => run('pg_ctl', '-D', data, '-w', '-l', join(folder, 'log'), ...args);

  await run('initdb', '-D', data, '-U', 'letters', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync');
  if (locked) {
    const certificate = 'req -x509 -nodes -newkey rsa:2048 -subj /CN=localhost -keyout server.key -out server.crt';
    execFileSync('openssl', certificate.split(' '), { ...user, cwd: data, stdio: 'ignore' });
    writeFileSync(join(data, 'pg_hba.conf'), 'hostssl all all 127.0.0.1/32 scram-sha-256\n');
  }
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

/** PgBouncer on loopback, in front of one database. */
export async function startPgBouncer(databaseUrl, mode) {
  const folder = mkdtempSync(join(tmpdir(), 'letters-pooler-'));
  const url = new URL(databaseUrl);
  const target = `host=${url.hostname} port=${url.port} user=${url.username}`;
  url.port = await freePort();
  const settings = `listen_addr=127.0.0.1\nlisten_port=${url.port}\nunix_socket_dir=\nauth_type=any\npool_mode=${mode}`;
  writeFileSync(join(folder, 'pooler.ini'), `[databases]\n* = ${target}\n[pgbouncer]\n${settings}\n`);
  const env = { PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
  const child = spawn('pgbouncer', ['pooler.ini'], { ...ownerFor(folder), cwd: folder, env, stdio: 'ignore' });
  await once(child, 'spawn');
  await (await until(() => connect(url.href).catch(() => null), 'PgBouncer')).end();
  return {
    url: url.href,
    stop() {
      child.kill('SIGKILL');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
