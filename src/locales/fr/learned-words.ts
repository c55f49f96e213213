import type * as en from '../en/learned-words.js';

export const learnedWords: typeof en.learnedWords = {
  titles: { waiting: 'Mots à examiner', accepted: 'Mots acceptés sur ce serveur' },
  empty: {
    waiting:
      'Rien à examiner. Un mot arrive ici quand un vote l’accepte, ou quand on appuie sur **Proposer** dans `/daily`.',
    accepted: 'Aucun mot n’a encore été accepté. Voir `/words review`.',
  },
  hint: '-# Un mot accepté devient une réponse connue sur ce serveur, dans `/daily` et dans les prochaines parties.',
  accept: 'Accepter un mot',
  reject: 'Refuser un mot',
  remove: 'Retirer un mot',
  acceptedWord: (word) => `✅ **${word}** est accepté.`,
  removedWord: (word) => `🗑️ **${word}** est retiré.`,
  gone: 'Ce mot a déjà été traité.',
  themeFull: (most) => `Ce thème a déjà ${most} mots acceptés. Retires-en un d’abord, avec \`/words list\`.`,
};
