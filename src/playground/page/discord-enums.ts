import type { ApplicationCommandOptionType, ComponentType } from 'discord-api-types/v10';

// The page has no bundler, so it can't load discord-api-types. tsc checks these copies against it.

export const COMPONENT: Pick<
  typeof ComponentType,
  'ActionRow' | 'Button' | 'TextDisplay' | 'MediaGallery' | 'Container' | 'Label'
> = { ActionRow: 1, Button: 2, TextDisplay: 10, MediaGallery: 12, Container: 17, Label: 18 };

export const OPTION_TYPE: Omit<typeof ApplicationCommandOptionType, number | 'Subcommand' | 'SubcommandGroup'> = {
  String: 3,
  Integer: 4,
  Boolean: 5,
  User: 6,
  Channel: 7,
  Role: 8,
  Mentionable: 9,
  Number: 10,
  Attachment: 11,
};
