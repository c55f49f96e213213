import type * as en from '../en/pack-wording.js';

export const packWording: typeof en.packWording = {
  theme: /^(?:lista de )?(?:temas?|categorias?)$/,
  word: /^(?:lista de )?palabras?(?: tesoro)?$/,
  type: /^tipo$/,
  text: /^texto$/,
  singular: /^singular$/,
  answers: /^respuestas?$/,
  yes: /^(?:si|verdadero)$/,
  no: /^(?:no|falso)$/,
  asksForOne: /^una? /,
  opensTheme: /^(?:una?|algo|cosas) /,
  namesList: /\btemas\b|^(?:mi|nuestr[oa]) (?:pack|lista)\b|^lista\b/,
  namesWords: /\b(?:palabras|lista|semana|dictado|vocabulario)\b/,
  namesThemes: /\b(?:temas|categorias)\b/,
  joins: / [yo] /,
};
