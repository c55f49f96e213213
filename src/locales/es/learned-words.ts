import type * as en from '../en/learned-words.js';

export const learnedWords: typeof en.learnedWords = {
  titles: { waiting: 'Por revisar', accepted: 'Palabras aceptadas aquí' },
  empty: {
    waiting:
      'Nada que revisar. Aquí llegan las palabras que ganan una votación o se envían con **Sugerir** en `/daily`.',
    accepted: 'Aún no hay palabras aceptadas. Mira `/words review`.',
  },
  hint: '-# Una palabra aceptada es respuesta conocida en este servidor: en `/daily` y en las próximas partidas.',
  accept: 'Aceptar palabra',
  reject: 'Rechazar palabra',
  remove: 'Quitar palabra',
  acceptedWord: (word) => `✅ Aceptada: **${word}**.`,
  removedWord: (word) => `🗑️ Quitada: **${word}**.`,
  gone: 'Esa palabra ya se revisó.',
  themeFull: (most) => `Ese tema ya tiene ${most} palabras aceptadas. Quita una con \`/words list\`.`,
};
