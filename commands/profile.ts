import { GuildMember } from 'discord.js';
import { profileOf } from '../src/community/profile.js';
import type { Command } from '../src/discord/call.js';
import { tidyName } from '../src/games/text.js';
import { profileCard } from '../src/views/community/profile.js';
import { described, slash } from './describe.js';

export const profile: Command = {
  definition: slash('profile', 'See a player’s level and record', 'Voir le niveau et le palmarès d’un joueur')
    .addUserOption((option) => described(option, 'player', 'Someone other than you', 'Quelqu’un d’autre que toi'))
    .toJSON(),
  async run(call) {
    const { options } = call.interaction;
    const [user, member] = [options.getUser('player'), options.getMember('player')];
    const name = user ? tidyName((member instanceof GuildMember ? member : user).displayName) : call.player.name;
    call.reply.expectPublic();
    const [{ language }, found] = await Promise.all([
      call.surroundings(),
      profileOf(call.app.db, call.guildId, (user ?? call.player).id),
    ]);
    await call.reply.announce(await call.illustrate(profileCard(name, found, language)));
  },
};
