import { dataOf, forget, setListed } from '../src/community/privacy.js';
import type { Command } from '../src/discord/command.js';
import type { InteractionContext } from '../src/discord/interaction-context.js';
import { tidyName } from '../src/games/common/text.js';
import { localeOf } from '../src/locales/index.js';
import { deleteQuestion, PRIVACY_ACTIONS, privacyCard } from '../src/ui/community/privacy.js';
import { oneOf, slashAnywhere } from './describe.js';

async function show({ services, player, reply }: InteractionContext): Promise<void> {
  await reply.show(privacyCard(await dataOf(services.db, player.id), player.language, services.privacyUrl));
}

export const privacy: Command = {
  definition: slashAnywhere('privacy').toJSON(),
  run: show,
  async onComponent(context, [name]) {
    const action = oneOf(PRIVACY_ACTIONS, name);
    const { services, player, reply, interaction } = context;
    const t = localeOf(player.language).privacy;
    if (action === 'ask') return reply.show(deleteQuestion(player.language));
    if (action === 'download') {
      const data = Buffer.from(
        JSON.stringify({ userId: player.id, ...(await dataOf(services.db, player.id)) }, null, 1),
      );
      return reply.ephemeral({ text: t.downloaded, upload: { name: 'letters-bot-data.json', data } });
    }
    if (action === 'delete') {
      await reply.show(t[await forget(services.db, player.id, services.clock.now())]);
      return services.roles.run();
    }
    // The account's name, since a nickname belongs to one server.
    if (action === 'in') await setListed(services.db, player.id, tidyName(interaction.user.displayName));
    if (action === 'out') await setListed(services.db, player.id, null);
    return show(context);
  },
};
