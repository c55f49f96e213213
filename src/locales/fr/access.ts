import type * as en from '../en/access.js';

export const access: typeof en.access = {
  elsewhere: (channels) => `Les parties se jouent dans ${channels}.`,
  nowhere:
    'Les salons où les parties étaient permises ont été supprimés, donc aucune ne peut commencer. Avec Gérer le serveur, on peut en autoriser un autre, ou tous, par `/settings channels`.',
  inviteMe: (link) =>
    `Ça ne marche que sur les serveurs dont je suis membre. [Ajoute-moi à un serveur](<${link}>), ou joue à \`/daily\` ici même.`,
  missing: (permissions) => `Je ne peux pas jouer ici sans ces permissions : ${permissions}.`,
  permissions: {
    ViewChannel: 'Voir le salon',
    SendMessages: 'Envoyer des messages',
    SendMessagesInThreads: 'Envoyer des messages dans les fils',
    CreatePublicThreads: 'Créer des fils publics',
  },
};
