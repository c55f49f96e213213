export const access = {
  elsewhere: (channels: string) => `Games are played in ${channels}.`,
  missing: (permissions: string) => `I can’t play here without these permissions: ${permissions}.`,
  permissions: {
    ViewChannel: 'View Channel',
    SendMessages: 'Send Messages',
    SendMessagesInThreads: 'Send Messages in Threads',
    CreatePublicThreads: 'Create Public Threads',
  },
};
