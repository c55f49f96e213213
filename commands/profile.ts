import { GuildMember } from 'discord.js';
import { profileOf } from '../src/community/profile.js';
import type { Command } from '../src/discord/command.js';
import { tidyName } from '../src/games/common/text.js';
import { dayOf } from '../src/lib/days.js';
import { profileCard } from '../src/ui/community/profile.js';
import { described, slashAnywhere } from './describe.js';

export const profile: Command = {
  definition: slashAnywhere('profile')
    .addUserOption((option) => described(option, 'profile.player'))
    .toJSON(),
  async run(context) {
    const { options } = context.interaction;
    const [user, member] = [options.getUser('player'), options.getMember('player')];
    const name = user ? tidyName((member instanceof GuildMember ? member : user).displayName) : context.player.name;
    const { id } = user ?? context.player;
    // Away from a server the record is that of all servers, which only its player may show.
    if (!context.serverId && id !== context.player.id) return context.refuse('own-profile');
    context.reply.expectPublic();
    const { db, clock } = context.services;
    const { settings, language } = await context.serverSettings();
    const found = await profileOf(db, context.serverId, id, dayOf(clock.now(), settings.timezone));
    await context.reply.public(await context.illustrate(profileCard(name, found, language)));
  },
};
