import { RequestMethod } from '@discordjs/rest';
import { Routes } from 'discord.js';
import { dueRoleChanges, finishRoleChange, postponeRoleChange, type RoleChange } from '../community/role-changes.js';
import type { Shards } from '../lib/shards.js';
import { failureOf } from '../messages/channel.js';
import type { Services } from './services.js';

/** Gives and takes back the Masters' and champions' roles that the database lists as waiting. */
export class RoleSync {
  private lastRun: Promise<void> = Promise.resolve();

  constructor(
    private readonly services: Pick<Services, 'db' | 'api' | 'clock' | 'log'>,
    private readonly shards: Shards,
  ) {}

  /** Never throws. One run at a time, so that giving a role can't overtake taking it back. */
  run(): Promise<void> {
    this.lastRun = this.lastRun
      .then(() => this.applyDue())
      .catch((error) => this.services.log.warn({ error }, 'roles must wait'));
    return this.lastRun;
  }

  private async applyDue(): Promise<void> {
    const { db, clock, log } = this.services;
    // A role that fails for one member fails for all, and Discord bans a bot that is refused too often.
    const failing = new Set<string>();
    for (const change of await dueRoleChanges(db, this.shards, clock.now())) {
      try {
        if (!failing.has(change.roleId)) await this.send(change);
      } catch (error) {
        log.warn({ error, guild: change.guildId }, 'a role was not changed');
        // Any other failure means that the member or the role is gone.
        if (failureOf(error) === 'transient' || failureOf(error) === 'forbidden') failing.add(change.roleId);
      }
      if (failing.has(change.roleId)) await postponeRoleChange(db, change, clock.now());
      else await finishRoleChange(db, change);
    }
  }

  private async send({ guildId, userId, roleId, held }: RoleChange): Promise<void> {
    const method = held ? RequestMethod.Put : RequestMethod.Delete;
    await this.services.api.send('other', { method, fullRoute: Routes.guildMemberRole(guildId, userId, roleId) });
  }
}
