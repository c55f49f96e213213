import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A loopback TCP proxy to a loopback URL, whose connections a test can break. */
export async function startProxy(target) {
  const links = new Set();
  let refusing = false;
  const server = createServer((near) => {
    if (refusing) return near.resetAndDestroy();
    const far = connect(Number(new URL(target).port), '127.0.0.1');
    const link = { near, doomed: false };
    links.add(link);
    near.on('data', (bytes) => (link.doomed ? near.resetAndDestroy() : far.write(bytes)));
    far.on('data', (bytes) => near.write(bytes));
    near.on('error', () => {}).on('close', () => links.delete(link) && far.destroy());
    far.on('error', () => {}).on('close', () => near.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  server.unref();
  return {
    url: Object.assign(new URL(target), { port: server.address().port }).href,
    /** The open connections seem alive, and are reset at their next use. */
    doom() {
      for (const link of links) link.doomed = true;
    },
    cut() {
      refusing = true;
      for (const { near } of links) near.destroy();
    },
    mend() {
      refusing = false;
    },
  };
}
