import { RequestMethod } from '@discordjs/rest';
import { type Guild, type GuildMember, PermissionFlagsBits, type Role, Routes } from 'discord.js';
import { sleep } from '../clock.js';
import { settingsOf } from '../community/settings.js';
import { LEVELS } from '../games/happy-letters/levels.js';
import { failureOf } from '../table/channel.js';
import type { Report } from '../table/store.js';
import type { RoleProblem } from '../views/strings/settings.js';
import type { App } from './app.js';

const ATTEMPTS = 3;

/** Why the bot must not hand out a role for this admin: it can't, or it would let them exceed their own rights. */
export function roleProblem(guild: Guild, admin: GuildMember, role: Role): RoleProblem | undefined {
  const { me } = guild.members;
  const manages = (member: GuildMember) => member.permissions.has(PermissionFlagsBits.ManageRoles);
  const outranks = (member: GuildMember) =>
    member.id === guild.ownerId || member.roles.highest.comparePositionTo(role) > 0;
  if (role.id === guild.id) return 'everyone';
  if (role.managed) return 'managed';
  if (!manages(admin)) return 'you-lack';
  if (!outranks(admin)) return 'above-you';
  if (!me || !manages(me)) return 'bot-lacks';
  if (!outranks(me)) return 'above-bot';
}

/** Never throws: a role is a decoration, and its member may have left. */
export async function setRole(app: App, guildId: string, role: string | null, users: string[], held: boolean) {
  if (!role) return;
  const method = held ? RequestMethod.Put : RequestMethod.Delete;
  for (const user of users) {
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      try {
        await app.api.send('other', { method, fullRoute: Routes.guildMemberRole(guildId, user, role) });
        break;
      } catch (error) {
        app.log.warn({ error, guild: guildId }, 'a role was not changed');
        if (failureOf(error) === 'forbidden') return;
        if (failureOf(error) !== 'transient') break;
        await sleep(app.clock, 1000 * attempt);
      }
    }
  }
}

export async function crownMasters(app: App, guildId: string, report: Report | null): Promise<void> {
  const masters = report?.changes.filter(({ ticks }) => (ticks ?? 0) >= LEVELS).map(({ player }) => player) ?? [];
  if (masters.length > 0) await setRole(app, guildId, (await settingsOf(app.db, guildId)).masterRole, masters, true);
}

/** Takes the bot's roles from members whose scores are gone. */
export async function uncrown(
  app: App,
  erased: { guildId: string; userId: string; ticks: number; champion: boolean }[],
) {
  for (const { guildId, userId, ticks, champion } of erased.filter(
    (member) => member.champion || member.ticks >= LEVELS,
  )) {
    const { masterRole, championRole } = await settingsOf(app.db, guildId);
    if (ticks >= LEVELS) await setRole(app, guildId, masterRole, [userId], false);
    if (champion) await setRole(app, guildId, championRole, [userId], false);
  }
}
