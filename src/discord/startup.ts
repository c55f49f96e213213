import { isDeepStrictEqual } from 'node:util';
import { DiscordAPIError, type REST } from '@discordjs/rest';
import {
  type APIApplication,
  ApplicationFlags,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionsBitField,
  type RESTGetAPIGatewayBotResult,
  Routes,
} from 'discord.js';
import { codeOf, SetupError } from '../lib/errors.js';
import type { Shards } from '../lib/shards.js';
import type { Command } from './command.js';

/** Discord refused the token, which no retry can cure. */
export class BadToken extends SetupError {
  constructor() {
    super(
      'Discord refused DISCORD_TOKEN: reset the token on the Bot page of the Developer Portal, and put the new one in .env.',
    );
  }
}

export const NO_CONTENT =
  'Message Content is off, so players answer with buttons only: turn it on under Bot, Privileged Gateway Intents, in the Developer Portal.';

const PERMISSIONS = new PermissionsBitField([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'CreatePublicThreads',
  'AttachFiles',
  'ReadMessageHistory',
  'AddReactions',
]);

async function ask<T>(request: Promise<unknown>): Promise<T> {
  try {
    return (await request) as T;
  } catch (error) {
    if (error instanceof DiscordAPIError && error.status === 401) throw new BadToken();
    const reason = (error as { status?: number }).status ?? (codeOf(error) || 'no answer');
    throw new SetupError(`Discord can't be reached (${reason}): check the network, and DISCORD_API_URL if it is set.`);
  }
}

export interface Application {
  id: string;
  botId: string;
  /** Asking for the intent without having it would close the connection. */
  messageContent: boolean;
  /** Whether people can add it to their own accounts. */
  userInstall: boolean;
  invite: string;
}

export async function fetchApplication(rest: REST): Promise<Application> {
  const {
    id,
    flags,
    bot,
    integration_types_config: installs,
  } = await ask<APIApplication>(rest.get(Routes.currentApplication()));
  if (!id) throw new SetupError('DISCORD_API_URL does not answer like Discord: check it, or leave it unset.');
  const content = ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;
  const query = new URLSearchParams({
    client_id: id,
    scope: 'bot applications.commands',
    permissions: `${PERMISSIONS.bitfield}`,
  });
  return {
    id,
    botId: bot?.id ?? id,
    messageContent: (flags & content) !== 0,
    userInstall: Boolean(installs?.[ApplicationIntegrationType.UserInstall]),
    invite: `https://discord.com/oauth2/authorize?${query}`,
  };
}

export async function chooseShards(rest: REST, config: { shardIds?: number[]; shardCount?: number }): Promise<Shards> {
  const count = config.shardCount ?? (await ask<RESTGetAPIGatewayBotResult>(rest.get(Routes.gatewayBot()))).shards;
  return { ids: config.shardIds ?? Array.from({ length: count }, (_, id) => id), count };
}

/** What Discord adds to a command that it is given. */
const ADDED = [
  'id',
  'application_id',
  'version',
  'dm_permission',
  'default_permission',
  'name_localized',
  'description_localized',
];

/** Without those fields, and without the defaults that one side spells out and the other leaves out. */
function essence(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(essence);
  if (typeof value !== 'object' || value === null) return value;
  const said = Object.entries(value).filter(
    ([key, field]) => !ADDED.includes(key) && field != null && field !== false && !isDeepStrictEqual(field, []),
  );
  return Object.fromEntries(said.map(([key, field]) => [key, essence(field)]));
}

/** A command may name only the ways of installing that the application has switched on. */
function definitionsFor({ userInstall }: Application, commands: Command[]): Command['definition'][] {
  return commands.map(({ definition }) =>
    userInstall
      ? definition
      : {
          ...definition,
          integration_types: [ApplicationIntegrationType.GuildInstall],
          contexts: definition.contexts?.filter((context) => context !== InteractionContextType.PrivateChannel),
        },
  );
}

export async function commandsAreCurrent(rest: REST, application: Application, commands: Command[]): Promise<boolean> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  const registered = await ask<{ name: string }[]>(rest.get(Routes.applicationCommands(application.id), { query }));
  const byName = (list: { name: string }[]) => essence(list.toSorted((a, b) => a.name.localeCompare(b.name)));
  return isDeepStrictEqual(byName(registered), byName(definitionsFor(application, commands)));
}

/** False if they were up to date already. */
export async function registerCommands(rest: REST, application: Application, commands: Command[]): Promise<boolean> {
  if (await commandsAreCurrent(rest, application, commands)) return false;
  await ask(rest.put(Routes.applicationCommands(application.id), { body: definitionsFor(application, commands) }));
  return true;
}
