import type { Thumb } from '../games/match/inputs.js';
import type { Body } from './payloads.js';

/** Why Discord didn't do something. Only `transient` is worth asking again as it is. */
export type Failure = 'transient' | 'channel-gone' | 'message-gone' | 'forbidden' | 'archived' | 'rejected';

/** A request to Discord failed. `failure` says what kind of failure it was. */
export class ChannelError extends Error {
  constructor(
    readonly failure: Failure,
    cause?: unknown,
  ) {
    super(failure, { cause });
  }
}

export function failureOf(error: unknown): Failure | undefined {
  return error instanceof ChannelError ? error.failure : undefined;
}

export interface Sent {
  id: string;
  /** When it was posted or last edited, on Discord's clock. */
  at: number;
  /** Where Discord keeps its picture. */
  imageUrl?: string;
}

/** A message in the channel. */
export interface ChannelMessage {
  id: string;
  author: string;
  sentAt: number;
  text: string;
  aside: boolean;
  replyTo?: string;
  edited: boolean;
  /** Set on the bot's own messages. */
  signature: Signature | null;
}

/** Tells one card from another in a channel's history. */
export interface Signature {
  /** The same in every revision of a card. */
  heading: string;
  /** The id of its first control, which names its game. */
  control?: string;
}

export function signatureOf({ content = '', embeds, components }: Body): Signature {
  const { author, title, description = content } = embeds?.[0] ?? {};
  const heading = author || title ? [author?.name, title] : description.split('\n').slice(0, 2);
  return { heading: heading.join('\n'), control: components?.[0]?.components[0]?.custom_id };
}

/** An edit that no game waits for. When requests run short, these are given up in this order. */
export type OptionalEdit = 'status' | 'tidy' | 'progress';

/** One Discord channel. Requests wait their turn, and fail with a ChannelError. */
export interface Channel {
  post(body: Body, nonce: string): Promise<Sent>;
  edit(id: string, body: Body, optional?: OptionalEdit): Promise<Sent>;
  /** 0 if such an edit can go now without holding up a card that moves a game on. Else when to ask again, in ms. */
  waitBeforeOptional(optional: OptionalEdit): number;
  react(id: string, emoji: string): Promise<void>;
  /** Who has reacted to a message with each thumb, in any skin tone. */
  thumbs(id: string): Promise<Record<Thumb, string[]>>;
  /** Oldest first. */
  history(after: string): Promise<ChannelMessage[]>;
}
