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
import type { Language } from '../games/letters.js';
import { tidyName } from '../games/text.js';
import { bodyOf } from '../table/card.js';
import { Gallery } from '../table/gallery.js';
import type { Body } from '../table/message.js';
import type { Viewer } from '../views/format.js';
import type { Illustrated } from '../views/illustrated.js';
import { REFUSALS, type Reason } from '../views/strings/refusals.js';
import type { App } from './app.js';
import { type Repliable, Reply } from './reply.js';

export type CommandCall = Call<ChatInputCommandInteraction>;
export type PressCall = Call<MessageComponentInteraction | ModalSubmitInteraction>;

export interface Command {
  definition: RESTPostAPIChatInputApplicationCommandsJSONBody;
  run(call: CommandCall): Promise<unknown>;
  /** A control whose custom id starts with the command's name. `parts` are the rest, and may be forged. */
  press?(call: PressCall, parts: string[]): Promise<unknown>;
  /** Names for an option that is being typed. */
  suggest?(app: App, interaction: AutocompleteInteraction): Promise<string[]>;
}

/** One use of a command or a control. */
export class Call<I extends Repliable = Repliable> {
  readonly reply: Reply;
  readonly guildId: string;
  readonly channelId: string;
  /** Private replies are in this language. */
  readonly player: Viewer & { name: string };

  constructor(
    readonly app: App,
    readonly interaction: I,
  ) {
    const { user, member, locale, guildLocale } = interaction;
    const nickname = member instanceof GuildMember ? member.nickname : member?.nick;
    const language = languageOfLocale(locale) ?? languageOfLocale(guildLocale) ?? 'en';
    this.reply = new Reply(interaction, app.clock);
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
    return this.reply.say(REFUSALS[this.player.language][reason]);
  }

  /** The server's settings, and the language of what is said in this channel. */
  async surroundings(): Promise<{ settings: Settings; language: Language }> {
    const settings = await settingsOf(this.app.db, this.guildId);
    return { settings, language: languageIn(settings, this.place, this.interaction.guildLocale) };
  }

  async illustrate(card: Illustrated): Promise<Body> {
    const { draw, log } = this.app;
    const hanging = this.botMay('AttachFiles') ? await new Gallery(draw, log).prepare(card) : undefined;
    const face = card.face({ pictured: Boolean(hanging), seen: 0 });
    return { ...bodyOf(face, hanging?.image), upload: hanging?.upload ?? null };
  }
}
