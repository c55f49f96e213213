import { GuildMember } from 'discord.js';
import { profileOf } from '../src/community/profile.js';
import type { Command } from '../src/discord/interaction-context.js';
import { tidyName } from '../src/games/common/text.js';
import { profileCard } from '../src/ui/community/profile.js';
import { described, slash } from './describe.js';

export const profile: Command = {
  definition: slash('profile', 'See a player’s level and record', 'Voir le niveau et le palmarès d’un joueur')
    .addUserOption((option) => described(option, 'player', 'Someone other than you', 'Quelqu’un d’autre que toi'))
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
