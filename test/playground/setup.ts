import { once } from 'node:events';
import { expect, onTestFinished, vi } from 'vitest';
import WebSocket from 'ws';
import { systemClock } from '../../src/lib/clock.js';
import { startStandIn } from '../../src/playground/stand-in/index.js';

export const INTENTS = 34305;

export const COMMANDS = [
  { name: 'ping', description: 'Ping', description_localizations: { fr: 'Coucou' } },
  {
    name: 'pack',
    description: 'Packs',
    default_member_permissions: '32',
    options: [
      {
        type: 1,
        name: 'add',
        description: 'Add',
        options: [
          { type: 3, name: 'name', description: 'Name', required: true, autocomplete: true },
          { type: 4, name: 'size', description: 'Size', required: false, max_value: 9 },
          { type: 6, name: 'user', description: 'User' },
          { type: 7, name: 'channel', description: 'Channel' },
          { type: 8, name: 'role', description: 'Role' },
          { type: 11, name: 'file', description: 'File' },
        ],
      },
    ],
  },
];

export const button = (custom_id, label = custom_id) => ({ type: 2, style: 1, custom_id, label });
export const row = (...components) => ({ type: 1, components });
export const until = (check) => vi.waitFor(check, { interval: 2, timeout: 4000 });

export const DIALOG = {
  custom_id: 'form',
  title: 'Answer',
  components: [{ type: 18, label: 'Word', component: { type: 4, custom_id: 'word', style: 1, max_length: 9 } }],
};

/** Real time, plus an offset that `skip` moves. */
function skippableClock() {
  let offset = 0;
  const timers = new Set();
  const now = () => Date.now() + offset;
  return {
    now,
    after(ms, task) {
      const cancel = () => {
        timers.delete(timer);
        stop();
      };
      const run = () => {
        cancel();
        task();
      };
      const timer = { at: now() + ms, run };
      const stop = systemClock.after(ms, run);
      timers.add(timer);
      return cancel;
    },
    skip(ms) {
      offset += ms;
      for (const timer of timers) if (timer.at <= now()) timer.run();
    },
  };
}

/** A stand-in with one guild, one channel, two members and the commands above. */
export async function setUp(options = {}) {
  const clock = skippableClock();
  const discord = await startStandIn({ clock, bucketSpeed: 1e6, ...options });
  onTestFinished(() => discord.close());
  const guild = discord.addGuild({ locale: 'fr' });
  const channel = guild.addChannel();
  const fox = guild.addMember({ name: 'Fox', permissions: ['ManageGuild'] });
  const owl = guild.addMember({ name: 'Owl' });

  async function api(method, path, body?, token = discord.token) {
    const json = body !== undefined && !(body instanceof FormData);
    const response = await fetch(`${discord.apiUrl}/v10${path}`, {
      method,
      headers: { Authorization: `Bot ${token}`, ...(json && { 'Content-Type': 'application/json' }) },
      body: json ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, body: text && JSON.parse(text) };
  }

  /** A bare gateway client, which keeps every frame. */
  async function connect(d = {}, op = 2) {
    const socket = new WebSocket(discord.apiUrl.replace('http', 'ws'));
    const frames = [];
    socket.on('message', (frame) => frames.push(JSON.parse(String(frame))));
    const closed = once(socket, 'close').then(([code]) => code);
    await once(socket, 'open');
    socket.send(JSON.stringify({ op, d: { token: discord.token, intents: INTENTS, ...d } }));
    /** Every event of that type so far: a heartbeat's answer comes after all that were sent before it. */
    const events = async (type) => {
      const answers = () => frames.filter((frame) => frame.op === 11).length;
      const before = answers();
      socket.send('{"op":1,"d":null}');
      await until(() => expect(answers()).toBeGreaterThan(before));
      return frames.filter((frame) => frame.t === type).map((frame) => frame.d);
    };
    await Promise.race([closed, until(() => expect(frames.length > 1 || socket.readyState > 1).toBe(true))]);
    return { frames, events, closed };
  }

  async function login() {
    // Slow to load, and most tests don't need it.
    const { Client, Partials } = await import('discord.js');
    const client = new Client({
      intents: INTENTS,
      shards: 'auto',
      partials: [Partials.Message, Partials.Reaction, Partials.User],
      rest: { api: discord.apiUrl, offset: 0 },
    });
    onTestFinished(() => client.destroy());
    await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
    return client;
  }

  const commands = `/applications/${discord.botId}/commands`;
  const messages = `/channels/${channel.id}/messages`;
  await api('PUT', commands, COMMANDS);
  return { clock, discord, guild, channel, fox, owl, api, connect, login, commands, messages };
}

export function multipart(payload, files) {
  const form = new FormData();
  for (const [index, [name, data]] of files.entries()) form.append(`files[${index}]`, new Blob([data]), name);
  form.append('payload_json', JSON.stringify(payload));
  return form;
}
