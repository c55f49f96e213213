export const access = {
  elsewhere: (channels: string) => `Games are played in ${channels}.`,
  nowhere:
    'The channels where games were allowed have been deleted, so no game can start. Someone with Manage Server can allow another, or all of them, with `/settings channels`.',
  inviteMe: (link: string) =>
    `That works in servers that I am a member of. [Add me to a server](<${link}>), or play \`/daily\` right here.`,
  missing: (permissions: string) => `I can’t play here without these permissions: ${permissions}.`,
  permissions: {
    ViewChannel: 'View Channel',
    SendMessages: 'Send Messages',
    SendMessagesInThreads: 'Send Messages in Threads',
    CreatePublicThreads: 'Create Public Threads',
  },
};
