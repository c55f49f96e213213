import { z } from 'zod';
import { refuse } from './refusal.js';

/** Discord doesn't say how it counts characters, so count UTF-16 units, which is never more lenient. */
export function text(min: number, max: number) {
  return z
    .string()
    .refine((value) => value.trim().length >= min && value.length <= max, `must be ${min} to ${max} characters long`)
    .refine((value) => !/\p{Surrogate}/u.test(value), 'holds half a character');
}

export function between(min: number, max: number) {
  return z.int().min(min).max(max);
}

export const snowflake = z.string().regex(/^\d{1,20}$/);

export function distinct(values: unknown[]): boolean {
  return new Set(values).size === values.length;
}

// Built from a string because the compiler's target predates the v flag.
const EMOJI_SOURCE = '^\\p{RGI_Emoji}$';
const EMOJI = new RegExp(EMOJI_SOURCE, 'v');

export function isEmoji(name: string): boolean {
  return [name, `${name}\uFE0F`, name.replace(/\uFE0F$/, '')].some((form) => EMOJI.test(form));
}

export function parse<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  return refuse('invalid', result.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '));
}
