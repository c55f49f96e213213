import { GuildMember } from 'discord.js';
import { profileOf } from '../src/community/profile.js';
import type { Command } from '../src/discord/command.js';
import { tidyName } from '../src/games/common/text.js';
import { profileCard } from '../src/ui/community/profile.js';
import { described, slash } from './describe.js';

export const profile: Command = {
  definition: slash('profile')
    .addUserOption((option) => described(option, 'profile.player'))
    .toJSON(),
  async run(context) {
    const { options } = context.interaction;
    const [user, member] = [options.getUser('player'), options.getMember('player')];
    const name = user ? tidyName((member instanceof GuildMember ? member : user).displayName) : context.player.name;
    context.reply.expectPublic();
    const [{ language }, found] = await Promise.all([
      context.serverSettings(),
      profileOf(context.services.db, context.guildId, (user ?? context.player).id),
    ]);
    await context.reply.public(await context.illustrate(profileCard(name, found, language)));
  },
};
