import type { Attachment, SlashCommandStringOption } from 'discord.js';
import { addToPack, findPack, listPacks, PACK_NAME_LENGTH, removePack } from '../src/community/packs.js';
import type { Command } from '../src/discord/command.js';
import type { CommandContext, ComponentContext, InteractionContext } from '../src/discord/interaction-context.js';
import { lettersOf } from '../src/games/alphabets/letters.js';
import { tidyText } from '../src/games/common/text.js';
import { localeOf } from '../src/locales/index.js';
import { MAX_PACK_BYTES } from '../src/pack-files/entries.js';
import { type PackContents, type PackReading, readLines, readPack } from '../src/pack-files/read-file.js';
import { writePack } from '../src/pack-files/write-file.js';
import type { PackProblem } from '../src/ui/community/packs.js';
import {
  contentsOf,
  importReport,
  PACK_ACTIONS,
  packList,
  packModal,
  problemText,
  removeQuestion,
} from '../src/ui/community/packs.js';
import { choices, described, oneOf, slash } from './describe.js';
import { suggestPacks } from './game-options.js';

const KINDS = ['theme', 'word'] as const;
const DOWNLOAD_MS = 10_000;

const nameOption = (option: SlashCommandStringOption) =>
  described(option, 'pack.name').setRequired(true).setAutocomplete(true).setMaxLength(PACK_NAME_LENGTH);

const isName = (name: string) => name.length > 0 && name.length <= PACK_NAME_LENGTH;

function complain({ reply, player }: InteractionContext, code: PackProblem, line?: number): Promise<void> {
  return reply.ephemeral(problemText({ code, line }, player.language));
}

async function add(context: InteractionContext, name: string, read: PackReading): Promise<void> {
  if (!read.ok) return complain(context, read.problem.code, read.problem.line);
  const { language } = context.player;
  if (read.entries.length === 0) return context.reply.ephemeral(importReport(read, null, language));
  const stored = await addToPack(context.services.db, context.guildId, { name, entries: read.entries });
  return stored.ok
    ? context.reply.ephemeral(importReport(read, stored.value, language))
    : complain(context, stored.reason);
}

async function download({ url }: Attachment): Promise<Uint8Array | null> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_MS) });
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : null;
  } catch {
    return null;
  }
}

async function addByCommand(context: CommandContext, name: string): Promise<unknown> {
  const { options } = context.interaction;
  const file = options.getAttachment('file');
  if (!isName(name)) return complain(context, 'no-name');
  if (!file) return context.reply.openModal(packModal(name, context.player.language));
  if (file.size > MAX_PACK_BYTES) return complain(context, 'too-large');
  const bytes = await download(file);
  if (!bytes) return complain(context, 'no-download');
  return add(context, name, readPack(bytes, { kind: oneOf(KINDS, options.getString('kind')), fileName: file.name }));
}

function readModal(context: ComponentContext): PackReading {
  const readings = KINDS.filter((kind) => context.given(kind).trim()).map((kind) =>
    readLines(context.given(kind), kind),
  );
  const [first = { ok: false, problem: { code: 'empty' } } as const, second] = readings;
  if (!first.ok || !second) return first;
  if (!second.ok) return second;
  const both = <Key extends 'entries' | 'refused' | 'skipped'>(key: Key) =>
    [...first[key], ...second[key]] as PackContents[Key];
  return {
    ok: true,
    entries: both('entries'),
    refused: both('refused'),
    skipped: both('skipped'),
    duplicates: first.duplicates + second.duplicates,
  };
}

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
    .addSubcommand((sub) => described(sub, 'pack.remove').addStringOption(nameOption))
    .toJSON(),
  async run(context) {
    const { services, guildId, player, reply, interaction } = context;
    const action = interaction.options.getSubcommand();
    if (action === 'list') return reply.ephemeral(packList(await listPacks(services.db, guildId), player.language));
    if (!context.may('ManageGuild')) return context.refuse('managers-only');
    const name = tidyText(interaction.options.getString('name', true));
    if (action === 'add') return addByCommand(context, name);
    const found = await findPack(services.db, guildId, name);
    if (!found) return context.refuse('no-pack');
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
    if (action === 'add' && isName(name)) return add(context, name, readModal(context));
    if (action === 'remove')
      return (await removePack(context.services.db, context.guildId, name))
        ? context.reply.show(t.removed)
        : context.refuse('no-pack');
  },
  autocomplete: suggestPacks,
};
