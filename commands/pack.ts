import type { SlashCommandStringOption } from 'discord.js';
import { findPack, listPacks, PACK_NAME_LENGTH, removePack } from '../src/community/packs.js';
import type { Command } from '../src/discord/command.js';
import { lettersOf } from '../src/games/alphabets/letters.js';
import { tidyText } from '../src/games/common/text.js';
import { localeOf } from '../src/locales/index.js';
import { writePack } from '../src/pack-files/write-file.js';
import { contentsOf, PACK_ACTIONS, packList, removeQuestion } from '../src/ui/community/packs.js';
import { choices, described, oneOf, slash } from './describe.js';
import { suggestPacks } from './game-options.js';
import { removeEntry, suggestEntries } from './pack-entry.js';
import { addByCommand, addByDialog, complain, reviseImport } from './pack-import.js';

const nameOption = (option: SlashCommandStringOption) =>
  described(option, 'pack.name').setRequired(true).setAutocomplete(true).setMaxLength(PACK_NAME_LENGTH);

const isName = (name: string) => name.length > 0 && name.length <= PACK_NAME_LENGTH;

export const pack: Command = {
  definition: slash('pack')
    .addSubcommand((sub) =>
      described(sub, 'pack.add')
        .addStringOption(nameOption)
        .addAttachmentOption((option) => described(option, 'pack.add.file'))
        .addStringOption((option) =>
          described(option, 'pack.add.kind').addChoices(choices('pack.add.kind.theme', 'pack.add.kind.word')),
        ),
    )
    .addSubcommand((sub) => described(sub, 'pack.list'))
    .addSubcommand((sub) => described(sub, 'pack.export').addStringOption(nameOption))
    .addSubcommand((sub) =>
      described(sub, 'pack.remove')
        .addStringOption(nameOption)
        .addStringOption((option) => described(option, 'pack.remove.entry').setAutocomplete(true)),
    )
    .toJSON(),
  async run(context) {
    const { services, guildId, player, reply, interaction } = context;
    const action = interaction.options.getSubcommand();
    if (action === 'list') return reply.ephemeral(packList(await listPacks(services.db, guildId), player.language));
    if (!context.may('ManageGuild')) return context.refuse('managers-only');
    const name = tidyText(interaction.options.getString('name', true));
    if (action === 'add') return isName(name) ? addByCommand(context, name) : complain(context, 'no-name');
    const found = await findPack(services.db, guildId, name);
    if (!found) return context.refuse('no-pack');
    const entry = interaction.options.getString('entry');
    if (entry !== null) return removeEntry(context, found, entry);
    if (action === 'remove') return reply.ephemeral(removeQuestion(found, player.language));
    const upload = { name: `${lettersOf(found.name).toLowerCase() || 'pack'}.csv`, data: writePack(found.entries) };
    return reply.ephemeral({ text: contentsOf(found.entries, player.language), upload });
  },
  async onComponent(context, [actionName, ...rest]) {
    const action = oneOf(PACK_ACTIONS, actionName);
    const t = localeOf(context.player.language).packs;
    const name = tidyText(rest.join(':'));
    if (!context.may('ManageGuild')) return context.refuse('managers-only');
    if (action === 'keep') return context.reply.show(t.kept);
    if (action === 'add' && isName(name)) return addByDialog(context, name);
    if (action === 'undo' || action === 'theme' || action === 'word')
      return reviseImport(context, rest[0] ?? '', action);
    if (action === 'remove')
      return (await removePack(context.services.db, context.guildId, name))
        ? context.reply.show(t.removed)
        : context.refuse('no-pack');
  },
  autocomplete: (services, interaction) =>
    (interaction.options.getFocused(true).name === 'entry' ? suggestEntries : suggestPacks)(services, interaction),
};
