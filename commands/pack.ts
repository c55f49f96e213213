import type { Attachment, SlashCommandStringOption } from 'discord.js';
import { MAX_PACK_BYTES } from '../src/community/packs/entries.js';
import { type PackContents, type PackReading, readLines, readPack } from '../src/community/packs/read-file.js';
import { addToPack, findPack, listPacks, PACK_NAME_LENGTH, removePack } from '../src/community/packs/store.js';
import { writePack } from '../src/community/packs/write-file.js';
import type { Call, Command, CommandCall, PressCall } from '../src/discord/call.js';
import { lettersOf } from '../src/games/letters.js';
import { tidyText } from '../src/games/text.js';
import {
  contentsOf,
  importReport,
  packDialog,
  packList,
  problemText,
  removeQuestion,
} from '../src/views/community/packs.js';
import { PACKS, type PackProblem } from '../src/views/strings/packs.js';
import { choices, described, oneOf, slash } from './describe.js';
import { suggestPacks } from './game-options.js';

const KINDS = ['theme', 'word'] as const;
const DOWNLOAD_MS = 10_000;

const nameOption = (option: SlashCommandStringOption) =>
  described(option, 'name', 'The pack’s name', 'Le nom du pack')
    .setRequired(true)
    .setAutocomplete(true)
    .setMaxLength(PACK_NAME_LENGTH);

const isName = (name: string) => name.length > 0 && name.length <= PACK_NAME_LENGTH;

function complain({ reply, player }: Call, code: PackProblem, line?: number): Promise<void> {
  return reply.say(problemText({ code, line }, player.language));
}

async function add(call: Call, name: string, read: PackReading): Promise<void> {
  if (!read.ok) return complain(call, read.problem.code, read.problem.line);
  const stored =
    read.entries.length > 0 ? await addToPack(call.app.db, call.guildId, { name, entries: read.entries }) : null;
  return typeof stored === 'string'
    ? complain(call, stored)
    : call.reply.say(importReport(read, stored, call.player.language));
}

async function download({ url }: Attachment): Promise<Uint8Array | null> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_MS) });
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : null;
  } catch {
    return null;
  }
}

async function addByCommand(call: CommandCall, name: string): Promise<unknown> {
  const { options } = call.interaction;
  const file = options.getAttachment('file');
  if (!isName(name)) return complain(call, 'no-name');
  if (!file) return call.reply.open(packDialog(name, call.player.language));
  if (file.size > MAX_PACK_BYTES) return complain(call, 'too-large');
  const bytes = await download(file);
  if (!bytes) return complain(call, 'no-download');
  return add(call, name, readPack(bytes, { kind: oneOf(KINDS, options.getString('kind')), fileName: file.name }));
}

function readDialog(call: PressCall): PackReading {
  const readings = KINDS.filter((kind) => call.given(kind).trim()).map((kind) => readLines(call.given(kind), kind));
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
  definition: slash('pack', 'This server’s own themes and treasure words', 'Les thèmes et mots trésors de ce serveur')
    .addSubcommand((sub) =>
      described(
        sub,
        'add',
        'Add to a pack, from a dialog or a file',
        'Ajouter à un pack, par un formulaire ou un fichier',
      )
        .addStringOption(nameOption)
        .addAttachmentOption((option) => described(option, 'file', 'A .txt or .csv file', 'Un fichier .txt ou .csv'))
        .addStringOption((option) =>
          described(
            option,
            'kind',
            'What the file holds, if it doesn’t say',
            'Ce que contient le fichier, s’il ne le dit pas',
          ).addChoices(choices({ theme: ['Themes', 'Des thèmes'], word: ['Treasure words', 'Des mots trésors'] })),
        ),
    )
    .addSubcommand((sub) => described(sub, 'list', 'List the packs', 'Lister les packs'))
    .addSubcommand((sub) =>
      described(sub, 'export', 'Download a pack as CSV', 'Télécharger un pack en CSV').addStringOption(nameOption),
    )
    .addSubcommand((sub) => described(sub, 'remove', 'Remove a pack', 'Supprimer un pack').addStringOption(nameOption))
    .toJSON(),
  async run(call) {
    const { app, guildId, player, reply, interaction } = call;
    const action = interaction.options.getSubcommand();
    if (action === 'list') return reply.say(packList(await listPacks(app.db, guildId), player.language));
    if (!call.may('ManageGuild')) return call.refuse('managers-only');
    const name = tidyText(interaction.options.getString('name', true));
    if (action === 'add') return addByCommand(call, name);
    const found = await findPack(app.db, guildId, name);
    if (!found) return call.refuse('no-pack');
    if (action === 'remove') return reply.say(removeQuestion(found, player.language));
    const upload = { name: `${lettersOf(found.name).toLowerCase() || 'pack'}.csv`, data: writePack(found.entries) };
    return reply.say({ content: contentsOf(found.entries, player.language), upload });
  },
  async press(call, [action, ...rest]) {
    const t = PACKS[call.player.language];
    const name = tidyText(rest.join(':'));
    if (!call.may('ManageGuild')) return call.refuse('managers-only');
    if (action === 'keep') return call.reply.show(t.kept);
    if (action === 'add' && isName(name)) return add(call, name, readDialog(call));
    if (action === 'remove')
      return (await removePack(call.app.db, call.guildId, name)) ? call.reply.show(t.removed) : call.refuse('no-pack');
  },
  suggest: suggestPacks,
};
