import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { collectDefaultMetrics } from 'prom-client';
import { codeOf, SetupError } from '../lib/errors.js';
import type { Log } from '../lib/log.js';
import type { Bot } from './bot.js';

const RETRY_MS = 1000;

/** Serves /healthz and /metrics. A standby may share its PORT with the serving process, so it waits for a busy one. */
export async function serveMonitor(bot: Bot, port: number, host: string, log: Log): Promise<void> {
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

  async function listen(): Promise<void> {
    await once(server.listen(port, host), 'listening');
    log.info({ port: (server.address() as AddressInfo).port }, 'serving /healthz and /metrics');
  }

  async function listenOnceFree(): Promise<void> {
    while (!server.listening) {
      await pause(RETRY_MS);
      await listen().catch(() => {});
    }
  }

  await listen().catch((error) => {
    if (!bot.startedAsStandby || codeOf(error) !== 'EADDRINUSE') {
      throw new SetupError(`PORT can't be listened on (${codeOf(error)}): choose a free one, and check METRICS_HOST.`);
    }
    log.warn('PORT is in use: this standby will serve /healthz and /metrics once it is free');
    void listenOnceFree();
  });
}
