import {
  type ChatInputCommandInteraction,
  GuildFeature,
  GuildMember,
  type MessageComponentInteraction,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
} from 'discord.js';
import { homeZoneOf } from '../community/daily-records.js';
import { languageIn, type Place, type Settings, settingsOf, storedSettings } from '../community/settings.js';
import type { Language } from '../games/alphabets/index.js';
import { tidyName } from '../games/common/text.js';
import type { Locale } from '../locales/en/index.js';
import { DEFAULT_LANGUAGE, languageOfLocale, localeOf } from '../locales/index.js';
import { illustrate } from '../messages/image-cache.js';
import type { Body } from '../messages/payloads.js';
import type { Illustrated } from '../ui/shared/illustrated.js';
import type { Viewer } from '../ui/shared/players.js';
import { type Repliable, Reply } from './reply.js';
import type { Services } from './services.js';

/** A reason to refuse that belongs to no game. */
export type Reason = keyof Locale['refusals'];
export type CommandContext = InteractionContext<ChatInputCommandInteraction>;
export type ComponentContext = InteractionContext<MessageComponentInteraction | ModalSubmitInteraction>;

/** One use of a command, button, menu or modal: who used it and where, the means to reply, and the bot's services. */
export class InteractionContext<I extends Repliable = Repliable> {
  readonly reply: Reply;
  /** Private replies are in this language. */
  readonly player: Viewer & { name: string };

  constructor(
    readonly services: Services,
    readonly interaction: I,
  ) {
    const { user, member, locale, guildLocale } = interaction;
    const nickname = member instanceof GuildMember ? member.nickname : member?.nick;
    const language = languageOfLocale(locale) ?? languageOfLocale(guildLocale) ?? DEFAULT_LANGUAGE;
    this.reply = new Reply(interaction, services.clock);
    this.player = { id: user.id, name: tidyName(nickname ?? user.displayName), language };
  }

  /** Null in a DM, and in a server that the bot is not in. There, nothing but this interaction's token can be used. */
  get serverId(): string | null {
    return this.interaction.guild?.id ?? null;
  }

  /** For the commands that work only in a server, since they are refused elsewhere before they run. */
  get guildId(): string {
    if (!this.serverId) throw new Error('The interaction is not from one of the bot’s servers');
    return this.serverId;
  }

  get channelId(): string {
    if (!this.interaction.channelId) throw new Error('The interaction is not from a channel');
    return this.interaction.channelId;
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
    return this.reply.ephemeral(localeOf(this.player.language).refusals[reason]);
  }

  /** The server's settings, or the defaults away from one, and the language of what is said in this channel. */
  async serverSettings(): Promise<{ settings: Settings; language: Language }> {
    const { db } = this.services;
    const settings = this.serverId
      ? await settingsOf(db, this.serverId)
      : storedSettings.parse({ timezone: await homeZoneOf(db, this.player.id) });
    return { settings, language: languageIn(settings, this.place, this.defaultLanguage) };
  }

  /** For a channel that no setting gives a language. */
  get defaultLanguage(): Language {
    const { guild, guildLocale, locale } = this.interaction;
    // Only a Community server chooses its locale: the others all say en-US. One in an outage may have no features.
    const chosen = guild?.features?.includes(GuildFeature.Community) ? languageOfLocale(guildLocale) : undefined;
    return chosen ?? languageOfLocale(locale) ?? DEFAULT_LANGUAGE;
  }

  illustrate(card: Illustrated): Promise<Body> {
    return illustrate(card, this.botMay('AttachFiles'), this.services);
  }
}
