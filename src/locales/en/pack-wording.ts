/** How people word their pack files. Each is tried on text in lower case and without accents, whatever the file's language. */
export const packWording = {
  // What a whole header cell may say.
  theme: /^(?:list of )?(?:themes?|categor(?:y|ies)|topics?)(?: list)?$/,
  word: /^(?:list of )?(?:treasure |spelling )?words?(?: list)?$/,
  type: /^(?:type|kind)$/,
  text: /^(?:text|entry)$/,
  singular: /^singular$/,
  answers: /^answers?$/,
  // What a whole `singular` cell may say.
  yes: /^(?:y|yes|true|1|x|singular)$/,
  no: /^(?:n|no|false|0|plural)$/,
  /** A theme that wants a singular. "A la plage" is French. */
  asksForOne: /^an? (?!la |l')/,
  opensTheme: /^(?:an?|some\w*|things?) /,
  /** A title. Narrow, because "A day of the week" and "Words that rhyme" are themes. */
  namesList: /\bthemes\b|^(?:my|our) (?:\S+ )?(?:pack|list)\b|^(?:list|pack|exporte?d?|generated)\b/,
  namesWords: /\b(?:words|list|pack|week|spelling|vocabulary)\b|\d/,
  namesThemes: /\b(?:themes|categories|topics)\b/,
  /** "Lions, tigers, and bears" is one theme. */
  joins: / (?:and|or|&) /,
};
