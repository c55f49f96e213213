import type * as en from '../en/access.js';

export const access: typeof en.access = {
  elsewhere: (channels) => `Las partidas se juegan en ${channels}.`,
  nowhere:
    'Se borraron los canales donde se podía jugar. Alguien con Gestionar servidor puede permitir otro, o todos, con `/settings channels`.',
  inviteMe: (link) =>
    `Eso solo funciona en servidores donde estoy. [Invítame a uno](<${link}>) o juega \`/daily\` aquí mismo.`,
  missing: (permissions) => `No puedo jugar aquí sin estos permisos: ${permissions}.`,
  permissions: {
    ViewChannel: 'Ver canal',
    SendMessages: 'Enviar mensajes',
    SendMessagesInThreads: 'Enviar mensajes en hilos',
    CreatePublicThreads: 'Crear hilos públicos',
  },
};
