import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { collectDefaultMetrics } from 'prom-client';
import type { Bot } from './bot.js';
import { codeOf, SetupError } from './errors.js';

/** Serves /healthz and /metrics. */
export async function serveMonitor(bot: Bot, port: number, host: string) {
  collectDefaultMetrics({ register: bot.metrics.registry });
  const server = createServer(async (request, response) => {
    const path = request.url?.split('?')[0];
    if (path === '/healthz') {
      const health = await bot.health();
      response
        .writeHead(health.healthy ? 200 : 503, { 'Content-Type': 'application/json' })
        .end(JSON.stringify(health));
    } else if (path === '/metrics') {
      response.writeHead(200, { 'Content-Type': bot.metrics.registry.contentType }).end(await bot.measure());
    } else response.writeHead(404).end();
  });
  await once(server.listen(port, host), 'listening').catch((error) => {
    throw new SetupError(`PORT can't be listened on (${codeOf(error)}): choose a free one, and check METRICS_HOST.`);
  });
  return { port: (server.address() as AddressInfo).port, close: () => server.close().closeAllConnections() };
}
