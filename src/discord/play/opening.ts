import { RequestMethod } from '@discordjs/rest';
import { type APIChannel, ChannelType, channelLink, messageLink, Routes } from 'discord.js';
import { allowsGames } from '../../community/settings.js';
import { type GameRequest, requestOf, setUp } from '../../community/setup.js';
import { viewOf } from '../../games/index.js';
import { shorten } from '../../games/text.js';
import { failureOf } from '../../table/channel.js';
import type { Table } from '../../table/table.js';
import { channelList } from '../../views/community/settings.js';
import { dotted, TITLES } from '../../views/format.js';
import { seatOffer } from '../../views/lobby.js';
import { ACCESS, type NamedPermission, type Reason } from '../../views/strings/refusals.js';
import { TABLE } from '../../views/strings/table.js';
import type { Call, PressCall } from '../call.js';
import { join } from './lobby.js';

const GAMES_PER_SERVER = 25;
const LOBBIES_PER_HOST = 5;
/** Cards that wait this long for the global limit are about to run late. */
const BUSY_BACKLOG_MS = 500;

function linkTo(table: Table): string {
  const card = table.newestCard();
  return card ? messageLink(table.channelId, card, table.guildId) : channelLink(table.channelId, table.guildId);
}

function offerSeat(call: Call, table: Table): Promise<void> {
  return call.reply.say(seatOffer(table.id, viewOf(table.match), call.player, linkTo(table)));
}

function crowded({ app, guildId, player }: Call): Reason | undefined {
  if (app.isDiskFull()) return 'disk-full';
  if (app.hall.size >= app.maxGames || app.api.budget.backlogMs > BUSY_BACKLOG_MS) {
    app.metrics.turnedAway.inc();
    return 'busy';
  }
  const live = app.hall.liveIn(guildId);
  const waiting = live.filter(({ match }) => match.round === 0 && match.host === player.id);
  if (waiting.length >= LOBBIES_PER_HOST) return 'too-many-lobbies';
  if (live.length >= GAMES_PER_SERVER || !app.lobbies.allows(guildId)) return 'too-many-games';
}

async function missingPermissions(call: Call, newThread: boolean): Promise<NamedPermission[]> {
  const { channel } = call.interaction;
  const send = newThread || channel?.isThread() ? 'SendMessagesInThreads' : 'SendMessages';
  const needed: NamedPermission[] = [
    'ViewChannel',
    send,
    'EmbedLinks',
    ...(newThread ? (['CreatePublicThreads'] as const) : []),
  ];
  const missing = needed.filter((permission) => !call.botMay(permission));
  if (missing.length > 0 || channel?.type !== ChannelType.PrivateThread) return missing;
  // Commands work in a private thread that the bot was never added to, and its permissions don't show that.
  const probe = call.app.api.send('other', { method: RequestMethod.Get, fullRoute: Routes.channel(call.channelId) });
  return probe.then(
    () => [],
    (error) => (failureOf(error) === 'forbidden' ? ['ViewChannel'] : []),
  );
}

async function createThread(call: Call, name: string): Promise<string | null> {
  const news = call.interaction.channel?.type === ChannelType.GuildAnnouncement;
  const type = news ? ChannelType.AnnouncementThread : ChannelType.PublicThread;
  const request = {
    method: RequestMethod.Post,
    fullRoute: Routes.threads(call.channelId),
    body: { name, type, auto_archive_duration: 60 },
  };
  return call.app.api.send<APIChannel>('other', request).then(
    ({ body }) => body.id,
    () => null,
  );
}

async function showLobby(call: Call, table: Table): Promise<void> {
  const { reply, channelId, player, app } = call;
  const elsewhere = table.channelId !== channelId;
  if (elsewhere || !reply.fresh) {
    table.run();
    const { game, options } = table.match;
    if (elsewhere) await reply.announce(TABLE[options.language].inThread(TITLES[game], `<#${table.channelId}>`));
    else await reply.say(TABLE[player.language].openedAt(linkTo(table)));
    return;
  }
  try {
    await table.publisher.carry(null, async (body) => ({ id: await reply.announce(body), at: app.clock.now() }));
    table.run();
  } catch (error) {
    // The reply may have arrived all the same, so the channel is searched before the lobby is posted again.
    void table.recover();
    throw error;
  }
}

/** Opens a lobby with the caller as its host. `thread` null leaves that to the server's settings. */
export async function openGame(call: Call, request: GameRequest, thread: boolean | null): Promise<void> {
  const { app, guildId, channelId, player, interaction } = call;
  const running = app.hall.in(channelId);
  if (running) return offerSeat(call, running);
  const crowding = crowded(call);
  if (crowding) return call.refuse(crowding);

  const { settings, language } = await call.surroundings();
  const t = ACCESS[player.language];
  if (!allowsGames(settings, call.place)) return call.reply.say(t.elsewhere(channelList(settings.channels)));
  const kind = interaction.channel?.type;
  const threadable = kind === ChannelType.GuildText || kind === ChannelType.GuildAnnouncement;
  // A server's default is done without where it can't be had. An explicit wish is answered.
  const byDefault = settings.threads && call.botMay('CreatePublicThreads') && call.botMay('SendMessagesInThreads');
  const newThread = threadable && (thread ?? byDefault);
  const missing = await missingPermissions(call, newThread);
  if (missing.length > 0) return call.reply.say(t.missing(missing.map((name) => t.permissions[name]).join(', ')));

  const occasion = {
    guildId,
    settings,
    language,
    host: player,
    typing: app.typing,
    seed: app.seed(),
    now: app.clock.now(),
  };
  const match = await setUp(app.db, request, occasion);
  if (!match) return call.refuse('no-pack');
  const where = newThread
    ? await createThread(call, dotted(TITLES[request.game], shorten(player.name, 32)))
    : channelId;
  if (!where) return call.refuse('no-thread');

  const abilities = {
    pictures: call.botMay('AttachFiles'),
    reactions: call.botMay('AddReactions') && call.botMay('ReadMessageHistory'),
  };
  const kept = { ...request, language: match.options.language };
  const table = await app.hall.open({ id: interaction.id, guildId, channelId: where, match, abilities, request: kept });
  if (table) return showLobby(call, table);
  const rival = app.hall.in(where);
  return rival ? offerSeat(call, rival) : call.reply.say(TABLE[player.language].running(channelLink(where, guildId)));
}

/** The first to press it opens the lobby, and the others join. */
export async function rematch(call: PressCall, [gameId = '']: string[]): Promise<void> {
  const request = /^\d+$/.test(gameId) ? await requestOf(call.app.db, call.guildId, gameId) : null;
  if (!request) return call.refuse('stale');
  const lobby = call.app.hall.in(call.channelId);
  if (lobby?.match.round === 0 && lobby.match.game === request.game) return join(call, lobby, undefined);
  return openGame(call, request, false);
}
