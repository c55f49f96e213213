import type {
  APIActionRowComponent,
  APIButtonComponentWithCustomId,
  APIEmbed,
  APIModalInteractionResponseCallbackData,
  APIStringSelectComponent,
} from 'discord-api-types/v10';

// Short names for the parts of Discord's message format that the bot uses.
export type Embed = APIEmbed;
export type Button = APIButtonComponentWithCustomId;
export type Menu = APIStringSelectComponent;
export type Row = APIActionRowComponent<Button | Menu>;
export type Modal = APIModalInteractionResponseCallbackData;

export interface Upload {
  name: string;
  data: Buffer;
  description?: string;
}

/** In an edit, what is left out stays as it is. */
export interface Body {
  content?: string;
  embeds?: Embed[];
  components?: Row[];
  /** Null removes the files that the message has. */
  upload?: Upload | null;
}
