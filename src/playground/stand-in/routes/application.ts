import { type Command, commandsBody } from '../checks/commands.js';
import { refuse } from '../checks/refusal.js';
import { BOT_ID, BOT_USER } from '../model/world.js';
import { type RouteRequest, route } from './route.js';

const COMMANDS = '/applications/{application_id}/commands';

export const applicationRoutes = [
  route('GET', '/gateway/bot', {}, ({ world }) => ({
    url: `ws://${world.host}`,
    shards: world.settings.shards,
    // A high concurrency spares the client its 5 seconds between shards.
    session_start_limit: { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 },
  })),

  route('GET', '/users/@me', {}, () => BOT_USER),

  route('GET', '/applications/@me', {}, ({ world }) => ({
    ...world.application,
    name: BOT_USER.username,
    description: '',
    icon: null,
    bot: BOT_USER,
    bot_public: true,
    integration_types_config: world.settings.userInstall ? { 0: {}, 1: {} } : { 0: {} },
    bot_require_code_grant: false,
    approximate_guild_count: world.guilds.size,
  })),

  route('GET', COMMANDS, {}, (request) => {
    checkApplication(request);
    return request.world.commands.map((command) => withDefaults(command, request.query.with_localizations === 'true'));
  }),

  route('PUT', COMMANDS, { schema: commandsBody }, (request) => {
    const { world } = request;
    checkApplication(request);
    if (!world.settings.userInstall && request.body.some(({ integration_types }) => integration_types?.includes(1)))
      refuse('invalid', 'integration_types: the application has no user install');
    const ids = new Map(world.commands.map(({ name, id }) => [name, id]));
    world.commands = request.body.map((command) => ({ ...command, id: ids.get(command.name) ?? world.id() }));
    world.events.emit('bot');
    return world.commands.map((command) => withDefaults(command, true));
  }),
];

function checkApplication({ param }: RouteRequest): void {
  if (param('application_id') !== BOT_ID) refuse('noAccess');
}

/** Discord doesn't return a command as it was sent: it adds defaults and drops what is empty. */
function withDefaults(command: Command, localized: boolean): unknown {
  const full = {
    application_id: BOT_ID,
    version: command.id,
    type: 1,
    name_localizations: null,
    description_localizations: null,
    default_member_permissions: null,
    dm_permission: true,
    contexts: null,
    integration_types: [0],
    nsfw: false,
    ...command,
  };
  const dropped = (key: string, value: unknown) =>
    (key.endsWith('_localizations') && !localized) ||
    (key === 'required' && !value) ||
    (Array.isArray(value) && value.length === 0);
  return JSON.parse(JSON.stringify(full, (key, value) => (dropped(key, value) ? undefined : value)));
}
