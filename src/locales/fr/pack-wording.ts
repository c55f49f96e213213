import type * as en from '../en/pack-wording.js';

export const packWording: typeof en.packWording = {
  theme: /^(?:liste des? )?(?:themes?|categories?|sujets?)$/,
  word: /^(?:liste des? )?mots?(?: tresors?)?$/,
  type: /^type$/,
  text: /^texte$/,
  singular: /^singulier$/,
  answers: /^reponses?$/,
  yes: /^(?:o|oui|vrai|singulier)$/,
  no: /^(?:non|faux|pluriel)$/,
  asksForOne: /^une? /,
  opensTheme: /^(?:une?|quelqu\S+|des) /,
  namesList: /^(?:mon|ma|notre) (?:\S+ )?(?:pack|liste)\b|^liste\b/,
  namesWords: /\b(?:mots|liste|semaine|dictee|vocabulaire)\b/,
  namesThemes: /\bsujets\b/,
  joins: / (?:et|ou) /,
};
