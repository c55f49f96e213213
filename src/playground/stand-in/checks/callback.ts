import { ComponentType, InteractionResponseType } from 'discord-api-types/v10';
import { z } from 'zod';
import { choice } from './commands.js';
import { between, distinct, text } from './common.js';
import { FLAGS, messageBody } from './message.js';

const input = z
  .object({
    type: z.literal(ComponentType.TextInput),
    custom_id: text(1, 100),
    style: between(1, 2),
    label: z.null('belongs on the Label around the input').optional(),
    placeholder: text(0, 100).nullish(),
    value: text(0, 4000).nullish(),
    min_length: between(0, 4000).nullish(),
    max_length: between(1, 4000).nullish(),
    required: z.boolean().nullish(),
  })
  .refine(({ value, min_length, max_length }) => {
    const length = value?.length || (min_length ?? 0);
    return (min_length ?? 0) <= length && length <= (max_length ?? 4000);
  }, 'has a value, min_length and max_length that disagree');

const label = z.object({
  type: z.literal(ComponentType.Label),
  label: text(1, 45),
  description: text(1, 100).nullish(),
  component: input,
});

const textDisplay = z.object({ type: z.literal(ComponentType.TextDisplay), content: text(1, 4000) });

const dialog = z.object({
  custom_id: text(1, 100),
  title: text(1, 45),
  components: z
    .array(z.discriminatedUnion('type', [label, textDisplay]))
    .min(1)
    .max(5)
    .refine(
      (all) => distinct(all.flatMap((it) => (it.type === ComponentType.Label ? it.component.custom_id : []))),
      'repeat a custom_id',
    ),
});

export const callbackBody = z.discriminatedUnion('type', [
  z.object({ type: z.literal(InteractionResponseType.ChannelMessageWithSource), data: messageBody }),
  z.object({
    type: z.literal(InteractionResponseType.DeferredChannelMessageWithSource),
    data: z.object({ flags: z.literal([0, FLAGS.ephemeral]).nullish() }).nullish(),
  }),
  z.object({ type: z.literal(InteractionResponseType.DeferredMessageUpdate) }),
  z.object({ type: z.literal(InteractionResponseType.UpdateMessage), data: messageBody.nullish() }),
  z.object({
    type: z.literal(InteractionResponseType.ApplicationCommandAutocompleteResult),
    data: z.object({ choices: z.array(choice).max(25) }),
  }),
  z.object({ type: z.literal(InteractionResponseType.Modal), data: dialog }),
]);

export type Callback = z.infer<typeof callbackBody>;
export type Modal = z.infer<typeof dialog>;
export type Choice = z.infer<typeof choice>;
