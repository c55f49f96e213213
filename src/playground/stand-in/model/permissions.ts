/** Bit positions, under the names that discord.js uses. */
const BITS = {
  Administrator: 3,
  ManageChannels: 4,
  ManageGuild: 5,
  AddReactions: 6,
  ViewChannel: 10,
  SendMessages: 11,
  ManageMessages: 13,
  EmbedLinks: 14,
  AttachFiles: 15,
  ReadMessageHistory: 16,
  MentionEveryone: 17,
  Connect: 20,
  ManageRoles: 28,
  UseApplicationCommands: 31,
  ManageEvents: 33,
  ManageThreads: 34,
  CreatePublicThreads: 35,
  CreatePrivateThreads: 36,
  SendMessagesInThreads: 38,
  BypassSlowmode: 52,
} as const;

export type Permission = keyof typeof BITS;

export const ALL = (1n << 53n) - 1n;

export const EVERYONE: Permission[] = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'CreatePublicThreads',
  'EmbedLinks',
  'AttachFiles',
  'AddReactions',
  'ReadMessageHistory',
  'Connect',
  'UseApplicationCommands',
];

export function bits(names: readonly Permission[]): bigint {
  return names.reduce((set, name) => set | (1n << BigInt(BITS[name])), 0n);
}

export function has(set: bigint, name: Permission): boolean {
  return (set & bits([name])) !== 0n;
}
