import { z } from 'zod';
import { between, snowflake, text } from './common.js';
import { components, image, link } from './components.js';
import { embedTexts } from './text.js';

export const FLAGS = { suppressEmbeds: 4, ephemeral: 64, loading: 128, silent: 4096, layout: 32768 } as const;
const SETTABLE = FLAGS.suppressEmbeds | FLAGS.ephemeral | FLAGS.silent | FLAGS.layout;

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
  components: components.nullish(),
  attachments: z.array(attachment).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~SETTABLE) === 0, 'may only hold 4, 64, 4096 and 32768')
    .nullish(),
  nonce: z.union([text(0, 25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  message_reference: z.object({ message_id: snowflake, fail_if_not_exists: z.boolean().nullish() }).nullish(),
});

export type MessageBody = z.infer<typeof messageBody>;
export type Embed = z.infer<typeof embed>;
