import { RequestMethod } from '@discordjs/rest';
import { type APIChannel, ChannelType, channelLink, messageLink, Routes } from 'discord.js';
import { allowsGames } from '../community/settings.js';
import { type GameRequest, requestOf, setUp } from '../community/setup.js';
import { shorten } from '../games/common/text.js';
import { viewOf } from '../games/index.js';
import { ACCESS, type NamedPermission, type Reason } from '../locales/strings/refusals.js';
import { TABLE } from '../locales/strings/table.js';
import { failureOf } from '../messages/channel.js';
import type { Table } from '../table/table.js';
import { channelList } from '../ui/community/settings.js';
import { dotted, TITLES } from '../ui/shared/format.js';
import { seatOffer } from '../ui/shared/lobby.js';
import type { ComponentContext, InteractionContext } from './interaction-context.js';
import { join } from './lobby-controls.js';

const GAMES_PER_SERVER = 25;
const LOBBIES_PER_HOST = 5;
/** Cards that wait this long for the global limit are about to run late. */
const BUSY_BACKLOG_MS = 500;

function linkTo(table: Table): string {
  const card = table.newestCard();
  return card ? messageLink(table.channelId, card, table.guildId) : channelLink(table.channelId, table.guildId);
}

function offerSeat(context: InteractionContext, table: Table): Promise<void> {
  return context.reply.ephemeral(seatOffer(table.id, viewOf(table.match), context.player, linkTo(table)));
}

function crowded({ services, guildId, player }: InteractionContext): Reason | undefined {
  if (services.isDiskFull()) return 'disk-full';
  if (services.tables.size >= services.maxGames || services.api.limiter.backlogMs > BUSY_BACKLOG_MS) {
    services.metrics.turnedAway.inc();
    return 'busy';
  }
  const live = services.tables.liveIn(guildId);
  const waiting = live.filter(({ match }) => match.round === 0 && match.host === player.id);
  if (waiting.length >= LOBBIES_PER_HOST) return 'too-many-lobbies';
  if (live.length >= GAMES_PER_SERVER || !services.lobbies.allows(guildId)) return 'too-many-games';
}

async function missingPermissions(context: InteractionContext, newThread: boolean): Promise<NamedPermission[]> {
  const { channel } = context.interaction;
  const send = newThread || channel?.isThread() ? 'SendMessagesInThreads' : 'SendMessages';
  const needed: NamedPermission[] = [
    'ViewChannel',
    send,
    'EmbedLinks',
    ...(newThread ? (['CreatePublicThreads'] as const) : []),
  ];
  const missing = needed.filter((permission) => !context.botMay(permission));
  if (missing.length > 0 || channel?.type !== ChannelType.PrivateThread) return missing;
  // Commands work in a private thread that the bot was never added to, and its permissions don't show that.
  const probe = context.services.api.send('other', {
    method: RequestMethod.Get,
    fullRoute: Routes.channel(context.channelId),
  });
  return probe.then(
    () => [],
    (error) => (failureOf(error) === 'forbidden' ? ['ViewChannel'] : []),
  );
}

async function createThread(context: InteractionContext, name: string): Promise<string | null> {
  const news = context.interaction.channel?.type === ChannelType.GuildAnnouncement;
  const type = news ? ChannelType.AnnouncementThread : ChannelType.PublicThread;
  const request = {
    method: RequestMethod.Post,
    fullRoute: Routes.threads(context.channelId),
    body: { name, type, auto_archive_duration: 60 },
  };
  return context.services.api.send<APIChannel>('other', request).then(
    ({ body }) => body.id,
    () => null,
  );
}

async function showLobby(context: InteractionContext, table: Table): Promise<void> {
  const { reply, channelId, player, services } = context;
  const elsewhere = table.channelId !== channelId;
  if (elsewhere || !reply.fresh) {
    table.run();
    const { game, options } = table.match;
    if (elsewhere) await reply.public(TABLE[options.language].inThread(TITLES[game], `<#${table.channelId}>`));
    else await reply.ephemeral(TABLE[player.language].openedAt(linkTo(table)));
    return;
  }
  try {
    await table.publisher.sendViaInteraction(null, async (body) => ({
      id: await reply.public(body),
      at: services.clock.now(),
    }));
    table.run();
  } catch (error) {
    // The reply may have arrived all the same, so the channel is searched before the lobby is posted again.
    void table.recover();
    throw error;
  }
}

/** Opens a lobby with the caller as its host. `thread` null leaves that to the server's settings. */
export async function openGame(
  context: InteractionContext,
  request: GameRequest,
  thread: boolean | null,
): Promise<void> {
  const { services, guildId, channelId, player, interaction } = context;
  const running = services.tables.in(channelId);
  if (running) return offerSeat(context, running);
  const crowding = crowded(context);
  if (crowding) return context.refuse(crowding);

  const { settings, language } = await context.serverSettings();
  const t = ACCESS[player.language];
  if (!allowsGames(settings, context.place))
    return context.reply.ephemeral(t.elsewhere(channelList(settings.channels)));
  const kind = interaction.channel?.type;
  const threadable = kind === ChannelType.GuildText || kind === ChannelType.GuildAnnouncement;
  // A server's default is done without where it can't be had. An explicit wish is answered.
  const byDefault =
    settings.threads && context.botMay('CreatePublicThreads') && context.botMay('SendMessagesInThreads');
  const newThread = threadable && (thread ?? byDefault);
  const missing = await missingPermissions(context, newThread);
  if (missing.length > 0)
    return context.reply.ephemeral(t.missing(missing.map((name) => t.permissions[name]).join(', ')));

  const occasion = {
    guildId,
    settings,
    language,
    host: player,
    hasMessageContent: services.hasMessageContent,
    seed: services.seed(),
    now: services.clock.now(),
  };
  const match = await setUp(services.db, request, occasion);
  if (!match) return context.refuse('no-pack');
  const where = newThread
    ? await createThread(context, dotted(TITLES[request.game], shorten(player.name, 32)))
    : channelId;
  if (!where) return context.refuse('no-thread');

  const abilities = {
    pictures: context.botMay('AttachFiles'),
    reactions: context.botMay('AddReactions') && context.botMay('ReadMessageHistory'),
  };
  const kept = { ...request, language: match.options.language };
  const table = await services.tables.open({
    id: interaction.id,
    guildId,
    channelId: where,
    match,
    abilities,
    request: kept,
  });
  if (table) return showLobby(context, table);
  const rival = services.tables.in(where);
  return rival
    ? offerSeat(context, rival)
    : context.reply.ephemeral(TABLE[player.language].running(channelLink(where, guildId)));
}

/** The first to press it opens the lobby, and the others join. */
export async function rematch(context: ComponentContext, [gameId = '']: string[]): Promise<void> {
  const request = /^\d+$/.test(gameId) ? await requestOf(context.services.db, context.guildId, gameId) : null;
  if (!request) return context.refuse('stale');
  const lobby = context.services.tables.in(context.channelId);
  if (lobby?.match.round === 0 && lobby.match.game === request.game) return join(context, lobby, undefined);
  return openGame(context, request, false);
}
