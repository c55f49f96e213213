import { z } from 'zod';
import { SetupError } from '../lib/errors.js';

const whole = (low: number, high: number) =>
  z.string().regex(/^\d+$/).transform(Number).pipe(z.number().min(low).max(high));
const web = z.url({ protocol: /^https?$/ });

/** Each with what to say when it is wrong. The value is never repeated, since it may be a secret in the wrong place. */
const VARIABLES = {
  DISCORD_TOKEN: [
    z
      .string()
      .transform((token) => token.replace(/^Bot\s+/i, ''))
      .pipe(z.string().regex(/^[\w.-]+$/)),
    'the token from the Bot page of the Developer Portal, with nothing around it',
  ],
  DATABASE_URL: [
    z.string().regex(/^postgres(ql)?:\/\//),
    'an address like postgres://user:password@host:5432/database',
  ],
  DATA_DIR: [z.string(), 'a folder'],
  DISCORD_API_URL: [web, 'an address like http://127.0.0.1:8080/api'],
  SHARD_IDS: [z.string().regex(/^\d{1,5}(\s*,\s*\d{1,5})*$/), 'shard numbers with commas between them, like 0,1'],
  SHARD_COUNT: [whole(1, 10_000), 'a whole number from 1'],
  PORT: [whole(0, 65_535), 'a port number from 0 to 65535'],
  METRICS_HOST: [z.string().regex(/^[\w.:-]+$/), 'an address of this machine, like 0.0.0.0'],
  DISCORD_RATE_LIMIT: [whole(1, 1_000_000), 'the requests a second that Discord allows the bot, like 50'],
  MAX_GAMES: [whole(1, 1_000_000), 'a whole number from 1'],
  PRIVACY_URL: [web.max(500), 'the web address of your privacy policy'],
  LOG_LEVEL: [
    z
      .string()
      .toLowerCase()
      .pipe(z.enum(['info', 'warn', 'error', 'silent'])),
    'info, warn, error or silent',
  ],
} as const;

type Name = keyof typeof VARIABLES;
export const VARIABLE_NAMES = Object.keys(VARIABLES) as Name[];
export type Config = ReturnType<typeof readConfig>;

/** Such an address would be read as naming another host, or not at all. An @ may also be in a parameter's value. */
function hasUnescapedPassword(url: string): boolean {
  const [, password = ''] = /^\w+:\/\/[^:/@]*:(.*)@/s.exec(url.replace(/\/\w*\?\w+=.*/, '')) ?? [];
  return /[/?#]|%(?![\da-f]{2})/i.test(password);
}

export function readConfig(env: Record<string, string | undefined>) {
  function read<N extends Name>(name: N): z.output<(typeof VARIABLES)[N][0]> | undefined {
    const [schema, expected] = VARIABLES[name];
    const value = env[name]?.trim();
    if (!value) return undefined;
    const { success, data } = schema.safeParse(value);
    if (!success) throw new SetupError(`${name} must be ${expected}.`);
    return data as z.output<(typeof VARIABLES)[N][0]>;
  }

  const databaseUrl = read('DATABASE_URL');
  if (databaseUrl && hasUnescapedPassword(databaseUrl))
    throw new SetupError(
      'The password in DATABASE_URL has a character that must be escaped: write # as %23, / as %2F, ? as %3F and % as %25.',
    );
  const shardCount = read('SHARD_COUNT');
  const listed = read('SHARD_IDS')?.split(',').map(Number);
  const shardIds = listed && [...new Set(listed)].sort((a, b) => a - b);
  if (shardIds && !shardCount) throw new SetupError('SHARD_IDS needs SHARD_COUNT, the number of shards in all.');
  if (shardIds?.some((id) => id >= (shardCount ?? 0))) {
    throw new SetupError('SHARD_IDS must be below SHARD_COUNT: shards are numbered from 0.');
  }
  return {
    token: read('DISCORD_TOKEN'),
    databaseUrl,
    dataDir: read('DATA_DIR') ?? 'data',
    apiUrl: read('DISCORD_API_URL')?.replace(/(\/v\d+)?\/*$/, ''),
    shardIds,
    shardCount,
    port: read('PORT'),
    metricsHost: read('METRICS_HOST') ?? '127.0.0.1',
    rateLimit: read('DISCORD_RATE_LIMIT') ?? 50,
    maxGames: read('MAX_GAMES'),
    privacyUrl: read('PRIVACY_URL') ?? null,
    logLevel: read('LOG_LEVEL') ?? 'info',
  };
}
