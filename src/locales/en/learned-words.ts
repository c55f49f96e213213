export const learnedWords = {
  titles: { waiting: 'Words to review', accepted: 'Words accepted in this server' },
  empty: {
    waiting:
      'Nothing to review. Words come here when they win a vote, or when a player presses **Suggest** in `/daily`.',
    accepted: 'No words have been accepted yet. See `/words review`.',
  },
  hint: '-# An accepted word is a known answer in this server, in `/daily` and in games opened from now on.',
  accept: 'Accept a word',
  reject: 'Reject a word',
  remove: 'Remove a word',
  acceptedWord: (word: string) => `✅ **${word}** accepted.`,
  removedWord: (word: string) => `🗑️ **${word}** removed.`,
  gone: 'That word has already been dealt with.',
  themeFull: (most: number) => `That theme has ${most} accepted words already. Remove one with \`/words list\` first.`,
};
