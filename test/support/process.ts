import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { until } from './until.js';

export const BUILT_BOT = resolve('dist/src/main.js');

/** Runs the built bot with only the variables given, away from the project's own .env. */
export function runBot(env, { args = [], cwd = tmpdir(), script = BUILT_BOT, nodeOptions = [] } = {}) {
  if (env.DISCORD_TOKEN && !env.DISCORD_API_URL?.startsWith('http://127.0.0.1:'))
    throw new Error('Tests talk to a stand-in only.');
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value !== undefined));
  const child = spawn(process.execPath, [...nodeOptions, script, ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...given },
  });
  const running = {
    pid: child.pid,
    stdout: '',
    stderr: '',
    exit: once(child, 'close').then(([code]) => code),
    get output() {
      return this.stdout + this.stderr;
    },
    /** The match of a pattern in its output, as soon as there is one. */
    says(pattern) {
      const look = () => {
        const found = running.output.match(pattern);
        if (!found && child.exitCode !== null)
          throw new Error(`The bot exited without saying ${pattern}:\n${running.output}`);
        return found;
      };
      return until(look, String(pattern), 60_000);
    },
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return running.exit;
    },
  };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      running[stream] += text;
    });
  }
  return running;
}

/** Runs a command to its end. */
export async function runCommand(args, env = {}, options = {}) {
  const running = runBot(env, { args, ...options });
  return Object.assign(running, { code: await running.exit });
}

export const discordEnv = (discord) => ({ DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl });
