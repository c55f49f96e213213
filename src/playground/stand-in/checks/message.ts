import { ComponentType } from 'discord-api-types/v10';
import { z } from 'zod';
import { between, distinct, isEmoji, snowflake, text } from './common.js';
import { embedTexts } from './text.js';

export const FLAGS = { suppressEmbeds: 4, ephemeral: 64, loading: 128, silent: 4096 } as const;
const SETTABLE = FLAGS.suppressEmbeds | FLAGS.ephemeral | FLAGS.silent;

const link = (max: number) => text(1, max).regex(/^(https?|discord):\/\/\S+$/);
const image = z.object({ url: text(1, 2048).regex(/^(https?:\/\/\S+|attachment:\/\/[\w.-]+)$/) });
const emoji = z
  .object({ id: snowflake.nullish(), name: z.string().nullish() })
  .refine(({ id, name }) => id || isEmoji(name ?? ''), 'is not an emoji');

const embed = z
  .object({
    title: text(0, 256).nullish(),
    description: text(0, 4096).nullish(),
    url: link(2048).nullish(),
    timestamp: z.iso.datetime({ offset: true }).nullish(),
    color: between(0, 0xffffff).nullish(),
    author: z.object({ name: text(1, 256) }).nullish(),
    footer: z.object({ text: text(1, 2048) }).nullish(),
    image: image.nullish(),
    thumbnail: image.nullish(),
    fields: z
      .array(z.object({ name: text(1, 256), value: text(1, 1024), inline: z.boolean().nullish() }))
      .max(25)
      .nullish(),
  })
  .refine(
    (it) => it.title || it.description || it.author || it.footer || it.image || it.thumbnail || it.fields?.length,
    {
      error: 'is empty',
    },
  );

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: between(1, 5),
    label: text(1, 80).nullish(),
    emoji: emoji.nullish(),
    custom_id: text(1, 100).nullish(),
    url: link(512).nullish(),
    disabled: z.boolean().nullish(),
  })
  .refine((it) => it.label || it.emoji, 'needs a label or an emoji')
  .refine(
    ({ style, url, custom_id }) => (style === 5 ? url && !custom_id : custom_id && !url),
    'needs a url if it is a link, and a custom_id otherwise',
  );

const menuOption = z.object({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).nullish(),
  emoji: emoji.nullish(),
  default: z.boolean().nullish(),
});

const menu = z
  .object({
    type: z.literal(ComponentType.StringSelect),
    custom_id: text(1, 100),
    placeholder: text(0, 150).nullish(),
    options: z.array(menuOption).min(1).max(25),
    min_values: between(0, 25).nullish(),
    max_values: between(1, 25).nullish(),
    disabled: z.boolean().nullish(),
  })
  .refine(({ options }) => distinct(options.map(({ value }) => value)), 'repeats an option value')
  .refine(({ options, min_values, max_values }) => {
    const max = max_values ?? 1;
    return (min_values ?? 1) <= max && max <= options.length && options.filter((it) => it.default).length <= max;
  }, 'has min_values, max_values or defaults that its options cannot meet');

const row = z.object({
  type: z.literal(ComponentType.ActionRow),
  components: z
    .array(z.discriminatedUnion('type', [button, menu]))
    .min(1)
    .max(5)
    .refine(
      (all) => all.length === 1 || all.every(({ type }) => type === ComponentType.Button),
      'a menu needs a row of its own',
    ),
});

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
    replied_user: z.boolean().nullish(),
  })
  .refine((it) => !it.parse?.some((kind) => kind !== 'everyone' && it[kind]?.length), 'both parses and lists a kind');

const attachment = z.object({
  id: z.union([snowflake, z.int()]),
  filename: text(1, 1024).nullish(),
  description: text(0, 1024).nullish(),
});

/** The body of any request that creates or edits a message. */
export const messageBody = z.object({
  content: text(0, 2000).nullish(),
  embeds: z
    .array(embed)
    .max(10)
    .refine((all) => all.flatMap(embedTexts).join('').length <= 6000, 'exceed 6000 characters in all')
    .nullish(),
  components: z
    .array(row)
    .max(5)
    .refine((rows) => distinct(rows.flatMap((it) => it.components.flatMap(({ custom_id }) => custom_id ?? []))), {
      error: 'repeat a custom_id',
    })
    .nullish(),
  attachments: z.array(attachment).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~SETTABLE) === 0, 'may only hold 4, 64 and 4096 (the stand-in has no Components V2)')
    .nullish(),
  nonce: z.union([text(0, 25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  message_reference: z.object({ message_id: snowflake, fail_if_not_exists: z.boolean().nullish() }).nullish(),
});

export type MessageBody = z.infer<typeof messageBody>;
export type Embed = z.infer<typeof embed>;
export type Row = z.infer<typeof row>;
export type Control = Row['components'][number];
