import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  GuildMember,
  type MessageComponentInteraction,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { languageIn, languageOfLocale, type Place, type Settings, settingsOf } from '../community/settings.js';
import type { Language } from '../games/alphabets/letters.js';
import { tidyName } from '../games/common/text.js';
import { REFUSALS, type Reason } from '../locales/strings/refusals.js';
import { bodyOf } from '../messages/card.js';
import { ImageCache } from '../messages/image-cache.js';
import type { Body } from '../messages/payloads.js';
import type { Viewer } from '../ui/shared/format.js';
import type { Illustrated } from '../ui/shared/illustrated.js';
import { type Repliable, Reply } from './reply.js';
import type { Services } from './services.js';

export type CommandContext = InteractionContext<ChatInputCommandInteraction>;
export type ComponentContext = InteractionContext<MessageComponentInteraction | ModalSubmitInteraction>;

export interface Command {
  definition: RESTPostAPIChatInputApplicationCommandsJSONBody;
  run(context: CommandContext): Promise<unknown>;
  /** A control whose custom id starts with the command's name. `parts` are the rest, and may be forged. */
  onComponent?(context: ComponentContext, parts: string[]): Promise<unknown>;
  /** Names for an option that is being typed. */
  autocomplete?(services: Services, interaction: AutocompleteInteraction): Promise<string[]>;
}

/** One use of a command or a control. */
export class InteractionContext<I extends Repliable = Repliable> {
  readonly reply: Reply;
  readonly guildId: string;
  readonly channelId: string;
  /** Private replies are in this language. */
  readonly player: Viewer & { name: string };

  constructor(
    readonly services: Services,
    readonly interaction: I,
  ) {
    const { user, member, locale, guildLocale } = interaction;
    const nickname = member instanceof GuildMember ? member.nickname : member?.nick;
    const language = languageOfLocale(locale) ?? languageOfLocale(guildLocale) ?? 'en';
    this.reply = new Reply(interaction, services.clock);
    this.guildId = interaction.guildId ?? '';
    this.channelId = interaction.channelId ?? '';
    this.player = { id: user.id, name: tidyName(nickname ?? user.displayName), language };
  }

  get place(): Place {
    const { channel } = this.interaction;
    return { channelId: this.channelId, parentId: channel?.isThread() ? channel.parentId : null };
  }

  /** What was picked in a menu, or written in a dialog's field. */
  given(field = 'text'): string {
    const { interaction } = this;
    if (interaction.isStringSelectMenu()) return interaction.values[0] ?? '';
    const input = interaction.isModalSubmit() ? interaction.fields.fields.get(field) : undefined;
    return input && 'value' in input && typeof input.value === 'string' ? input.value : '';
  }

  may(permission: keyof typeof PermissionFlagsBits): boolean {
    return this.interaction.memberPermissions?.has(PermissionFlagsBits[permission]) ?? false;
  }

  botMay(permission: keyof typeof PermissionFlagsBits): boolean {
    return this.interaction.appPermissions.has(PermissionFlagsBits[permission]);
  }

  refuse(reason: Reason): Promise<void> {
    return this.reply.ephemeral(REFUSALS[this.player.language][reason]);
  }

  /** The server's settings, and the language of what is said in this channel. */
  async serverSettings(): Promise<{ settings: Settings; language: Language }> {
    const settings = await settingsOf(this.services.db, this.guildId);
    return { settings, language: languageIn(settings, this.place, this.interaction.guildLocale) };
  }

  async illustrate(card: Illustrated): Promise<Body> {
    const { draw, log } = this.services;
    const prepared = this.botMay('AttachFiles') ? await new ImageCache(draw, log).prepare(card) : undefined;
    const face = card.face({ pictured: Boolean(prepared), seen: 0 });
    return { ...bodyOf(face, prepared?.image), upload: prepared?.upload ?? null };
  }
}
