import { compareIds } from '../games/order.js';
import { bodyOf, type Card, type Face } from './card.js';
import { type Heard, type Nicety, signatureOf } from './channel.js';
import type { Body, Embed } from './message.js';
import type { StoredCards } from './store.js';

/** Between two edits of a card that nobody is waiting for. */
const REST_MS = { tick: 700, status: 1200, tidy: 3000 };
/** Buttons left longer than this stay. A click on one is told that it is stale. */
const TIDY_WITHIN_MS = 90_000;

/** What the channel has of a card. */
export interface Posting {
  key: string;
  /** Null once its message is deleted. */
  id: string | null;
  generation: number;
  /** Null when it isn't known: after a restart, or an edit that got no answer. */
  shown: Pick<Card, 'revision' | 'tick' | 'status' | 'mark'> | null;
  /** When it last cost the channel a request. */
  sentAt: number;
  /** Of the last attempt to post it. */
  nonce?: string;
  face?: Face;
  image?: Embed['image'];
  /** Its reactions that are in place. */
  seeded: number;
  /** A request about it is in flight. */
  busy: boolean;
  finishedAt?: number;
  tidyFailedAt?: number;
}

export type Need =
  | { kind: 'post' | 'revise' | 'seed'; card: Card; posting: Posting }
  | { kind: 'tick' | 'status'; card: Card; posting: Posting }
  | { kind: 'tidy'; posting: Posting };

/** Compares the cards that a game wants with what was last sent. */
export class Postings {
  private readonly all = new Map<string, Posting>();

  constructor(stored: StoredCards['posted']) {
    for (const { key, id, generation } of stored) Object.assign(this.of(key), { id, generation });
  }

  of(key: string): Posting {
    const posting = this.all.get(key) ?? {
      key,
      id: null,
      generation: 0,
      shown: null,
      sentAt: 0,
      seeded: 0,
      busy: false,
    };
    this.all.set(key, posting);
    return posting;
  }

  stored(): StoredCards['posted'] {
    return [...this.all.values()].flatMap(({ key, id, generation }) => (id ? [{ key, id, generation }] : []));
  }

  byMessage(id: string): Posting | undefined {
    return [...this.all.values()].find((posting) => posting.id === id);
  }

  newestId(): string | undefined {
    return this.stored()
      .map(({ id }) => id)
      .sort(compareIds)
      .at(-1);
  }

  drop(posting: Posting): void {
    this.all.delete(posting.key);
  }

  /** Its message is gone, so it will be posted again under a new nonce. */
  lose(posting: Posting): void {
    Object.assign(posting, { id: null, generation: posting.generation + 1, shown: null, image: undefined, seeded: 0 });
  }

  /** After an outage: finds the cards that were posted without being noted, and trusts none to be up to date. */
  review(cards: Card[], history: Heard[], gameId: string): void {
    const newest = this.newestId() ?? '0';
    const unclaimed = history.filter(
      ({ id, signature }) => compareIds(id, newest) > 0 && signature?.control?.includes(gameId) !== false,
    );
    for (const card of cards) {
      const posting = Object.assign(this.of(card.key), { shown: null, seeded: 0 });
      const { heading } = signatureOf(bodyOf(card.face({ pictured: false, seen: 0 })));
      const found = unclaimed.findLastIndex((message) => message.signature?.heading === heading);
      if (found >= 0) posting.id = unclaimed.splice(found, 1)[0]?.id ?? null;
    }
  }

  /** What the game is waiting for. Every ballot is posted before any is seeded, so that all can be read meanwhile. */
  essential(cards: Card[], reactionsEach: number): Need | undefined {
    for (const card of cards) {
      const posting = this.of(card.key);
      if (!posting.id) return { kind: 'post', card, posting };
      if (!posting.shown || posting.shown.revision !== card.revision) return { kind: 'revise', card, posting };
    }
    const card = cards.find(({ ballot, key }) => ballot && this.of(key).seeded < reactionsEach);
    return card && { kind: 'seed', card, posting: this.of(card.key) };
  }

  /** What would be nice, the most useful first, each with the time from which it may go. */
  niceties(cards: Card[], now: number): (Need & { kind: Nicety; from: number })[] {
    const edits = (['tick', 'status'] as const).flatMap((kind) =>
      cards
        .map((card) => ({ kind, card, posting: this.of(card.key) }))
        .filter(({ card, posting }) => posting.shown?.[kind] !== card[kind])
        .map((need) => ({ ...need, from: need.posting.sentAt + REST_MS[kind] })),
    );
    const finished = [...this.all.values()].filter(({ key }) => !cards.some((card) => card.key === key));
    const tidies = finished.flatMap((posting) => {
      posting.finishedAt ??= now;
      if (posting.id && hasControls(posting) && now - posting.finishedAt < TIDY_WITHIN_MS) {
        return [
          { kind: 'tidy' as const, posting, from: posting.tidyFailedAt ? posting.tidyFailedAt + REST_MS.tidy : now },
        ];
      }
      if (!posting.busy) this.drop(posting);
      return [];
    });
    return [...edits, ...tidies.reverse()];
  }
}

function hasControls({ face }: Posting): boolean {
  return !face || Boolean(face.prompt) || face.rows.length > 0;
}

export function tidiedBody({ face, image }: Posting): Body {
  return face ? bodyOf({ ...face, prompt: undefined, rows: [] }, image) : { components: [] };
}
