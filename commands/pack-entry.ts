import type { AutocompleteInteraction } from 'discord.js';
import { findPack, takeFromPack } from '../src/community/packs.js';
import type { CommandContext } from '../src/discord/interaction-context.js';
import type { Services } from '../src/discord/services.js';
import { shorten } from '../src/games/common/text.js';
import type { Pack } from '../src/games/match/decks.js';
import { DEFAULT_LANGUAGE, languageOfLocale, localeOf } from '../src/locales/index.js';
import { entryId, tidy } from '../src/pack-files/entries.js';
import { fold } from '../src/pack-files/wording.js';
import { whatIsLeft } from '../src/ui/community/packs.js';
import { escapeText } from '../src/ui/shared/user-text.js';
import { complain } from './pack-import.js';

const MOST_CHOICES = 25;
const LABEL_LENGTH = 80;

export async function suggestEntries({ db }: Services, interaction: AutocompleteInteraction) {
  const { guildId, options, locale, memberPermissions } = interaction;
  // Players must not read the words before a game.
  if (!guildId || !memberPermissions?.has('ManageGuild')) return [];
  const t = localeOf(languageOfLocale(locale) ?? DEFAULT_LANGUAGE).packs;
  const typed = fold(options.getFocused());
  const pack = await findPack(db, guildId, options.getString('name') ?? '');
  return (pack?.entries ?? [])
    .filter(({ text }) => fold(text).includes(typed))
    .slice(0, MOST_CHOICES)
    .map((entry) => ({ name: `${shorten(entry.text, LABEL_LENGTH)} (${t.kind[entry.kind]})`, value: entryId(entry) }));
}

/** `given` is a suggestion's value, or the entry as it was typed. */
export async function removeEntry(context: CommandContext, pack: Pack, given: string): Promise<void> {
  const { services, guildId, player, reply } = context;
  const typed = fold(tidy(given));
  const [entry, other] = pack.entries.filter((held) => entryId(held) === given || fold(held.text) === typed);
  if (!entry || other) return complain(context, 'no-entry');
  const left = await takeFromPack(services.db, guildId, pack.name, [{ entry }]);
  if (!left.ok) return complain(context, left.reason);
  const removed = localeOf(player.language).packs.removedEntry(escapeText(entry.text));
  return reply.ephemeral(`${removed} ${whatIsLeft(left.value.pack, player.language)}`);
}
