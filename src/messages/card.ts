import type { Input, View } from '../games/index.js';
import type { Standing } from '../games/match/contract.js';
import type { Picture } from '../pictures/specs.js';
import type { Report } from '../table/store.js';
import type { Body, Embed, Row } from './payloads.js';

export interface CardContent {
  content?: string;
  /** The picture goes in the last one. */
  embeds: Embed[];
  /** What to do now and by when. It sits just above the buttons, and goes with them when the card is finished. */
  prompt?: string;
  rows: Row[];
}

/** A message that the channel should have. */
export interface Card {
  key: string;
  /** The game waits until a new revision is on show. */
  revision?: string;
  /** Changes in these two are shown as far as spare requests allow. */
  progress?: string;
  status?: string;
  /** When the cards would differ through time alone. */
  refreshAt?: number;
  /** Handed back to `face` as `seen` on the next edit, so that a card can show what is new since the last. */
  mark?: number;
  face(shown: { pictured: boolean; seen: number }): CardContent;
  picture?(): { picture: Picture; alt: string };
  /** Takes votes by reaction. */
  ballot?: { scene: number; ballot: number };
  /** Tells the rules that this revision is on show. */
  receipt?(sentAt: number): Input;
}

export interface CardContext<V extends View = View> {
  gameId: string;
  view: V;
  /** Once the game is finished. */
  standings: Standing[];
  report: Report | null;
  now: number;
  /** Whether the bot can read what players type, and can use reactions. */
  hasMessageContent: boolean;
  reactions: boolean;
}

export const THUMBS = { up: '👍', down: '👎' };

export function bodyOf(face: CardContent, image?: Embed['image']): Body {
  const last = face.embeds.at(-1);
  const embeds = face.embeds.map((embed) => (image && embed === last ? { ...embed, image } : embed));
  if (face.prompt) embeds.push({ color: last?.color, description: face.prompt });
  return { content: face.content, embeds, components: face.rows };
}
