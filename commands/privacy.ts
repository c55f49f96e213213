import { dataOf, forget, setListed } from '../src/community/privacy.js';
import type { Call, Command } from '../src/discord/call.js';
import { tidyName } from '../src/games/text.js';
import { deleteQuestion, privacyCard } from '../src/views/community/privacy.js';
import { PRIVACY } from '../src/views/strings/privacy.js';
import { slash } from './describe.js';

async function show({ app, player, reply }: Call): Promise<void> {
  await reply.show(privacyCard(await dataOf(app.db, player.id), player.language, app.privacyUrl));
}

export const privacy: Command = {
  definition: slash(
    'privacy',
    'See, download or delete your data, or join the global board',
    'Voir, télécharger ou effacer tes données, ou entrer au classement mondial',
  ).toJSON(),
  run: show,
  async press(call, [action]) {
    const { app, player, reply, interaction } = call;
    const t = PRIVACY[player.language];
    if (action === 'ask') return reply.show(deleteQuestion(player.language));
    if (action === 'download') {
      const data = Buffer.from(JSON.stringify({ userId: player.id, ...(await dataOf(app.db, player.id)) }, null, 1));
      return reply.say({ content: t.downloaded, upload: { name: 'letters-bot-data.json', data } });
    }
    if (action === 'delete') {
      await reply.show(t[await forget(app.db, player.id)]);
      return app.roles.run();
    }
    // The account's name, since a nickname belongs to one server.
    if (action === 'in') await setListed(app.db, player.id, tidyName(interaction.user.displayName));
    if (action === 'out') await setListed(app.db, player.id, null);
    return show(call);
  },
};
