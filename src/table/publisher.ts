import { createHash } from 'node:crypto';
import { type Clock, within } from '../clock.js';
import type { Input } from '../games/index.js';
import type { Log } from '../log.js';
import { bodyOf, type Card, THUMBS } from './card.js';
import { type Channel, ChannelError, failureOf, type Sent } from './channel.js';
import { type Draw, Gallery } from './gallery.js';
import type { Body } from './message.js';
import { type Need, type Posting, Postings, tidiedBody } from './postings.js';
import type { Abilities, StoredCards } from './store.js';

const SEEDS = Object.values(THUMBS);
/** After this Discord refuses an interaction's answer, so one that hangs can't overtake anything any more. */
const CALLBACK_MS = 3000;
const LONGEST_BACKOFF_MS = 8000;

/** The game, as its publisher sees it. */
export interface Desk {
  cards(): Card[];
  /** Every card that the game waits for is on show. */
  shown(lastCard: string): void;
  /** Nothing at all is left to send. */
  idle(): void;
  tell(input: Input): void;
  /** The cards can't be shown. */
  fail(ending: 'unreachable' | 'broken', error: unknown): void;
}

export function nonceFor(...parts: (string | number)[]): string {
  return createHash('sha256').update(parts.join(':')).digest('base64url').slice(0, 25);
}

/** Makes a channel match a game's cards, one request at a time and always with the newest content. */
export class Publisher {
  readonly postings: Postings;
  readonly abilities: Abilities;
  private readonly gallery: Gallery;
  private held = true;
  private sending = false;
  private failures = 0;
  private restUntil = 0;
  private cancelWake = () => {};

  constructor(
    private readonly gameId: string,
    stored: StoredCards,
    private readonly desk: Desk,
    private readonly channel: Channel,
    private readonly tools: { clock: Clock; log: Log; draw: Draw },
  ) {
    this.postings = new Postings(stored.posted);
    this.abilities = { ...stored.abilities };
    this.gallery = new Gallery(tools.draw, tools.log);
  }

  stored(): StoredCards {
    return { abilities: this.abilities, posted: this.postings.stored() };
  }

  hold(): void {
    this.held = true;
    this.cancelWake();
  }

  release(): void {
    this.held = false;
    this.wake();
  }

  /** Never at once, so that the click behind a change can carry it first. */
  wake(afterMs = 0): void {
    this.cancelWake();
    if (!this.held) this.cancelWake = this.tools.clock.after(afterMs, () => void this.work());
  }

  /** A message was deleted. False if it was no card. */
  lost(message: string): boolean {
    this.gallery.forget(message);
    const posting = this.postings.byMessage(message);
    if (!posting) return false;
    const ballot = this.desk.cards().find(({ key }) => key === posting.key)?.ballot;
    this.postings.lose(posting);
    if (ballot) this.desk.tell({ type: 'wiped', ...ballot });
    this.wake();
    return true;
  }

  /**
   * Lets an interaction's own answer, which costs no request, update the card that was clicked or post the first one.
   * False if it can't: it must then answer without touching the card, or it could overtake a newer edit.
   */
  async carry(message: string | null, send: (body: Body) => Promise<Sent>): Promise<boolean> {
    const cards = this.desk.cards();
    const posting = message ? this.postings.byMessage(message) : cards[0] && this.postings.of(cards[0].key);
    if (!posting || posting.busy) return false;
    const card = cards.find(({ key }) => key === posting.key);
    posting.busy = true;
    const promptly = async (body: Body) =>
      (await within(this.tools.clock, CALLBACK_MS, send(body))) ?? Promise.reject(new ChannelError('transient'));
    try {
      if (card) await this.show(card, posting, promptly);
      else await this.tidy(posting, promptly);
    } catch (error) {
      posting.shown = null;
      throw error;
    } finally {
      posting.busy = false;
      this.wake();
    }
    return true;
  }

  private async work(): Promise<void> {
    if (this.sending || this.held) return;
    this.sending = true;
    try {
      const need = this.next();
      if (need) await this.meet(need);
    } catch (error) {
      this.desk.fail('broken', error);
    } finally {
      this.sending = false;
    }
  }

  private next(): Need | undefined {
    const now = this.tools.clock.now();
    if (now < this.restUntil) return void this.wake(this.restUntil - now);
    const cards = this.desk.cards();
    const essential = this.postings.essential(cards, this.abilities.reactions ? SEEDS.length : 0);
    if (essential) return essential.posting.busy ? undefined : essential;
    this.desk.shown(this.postings.of(cards.at(-1)?.key ?? '').id ?? '0');

    const times = cards.flatMap(({ refreshAt }) => refreshAt ?? []);
    for (const need of this.postings.niceties(cards, now)) {
      const waitMs = need.posting.busy ? CALLBACK_MS : Math.max(0, need.from - now) || this.channel.spareIn(need.kind);
      if (waitMs === 0) return need;
      times.push(now + waitMs);
    }
    if (times.length > 0) this.wake(Math.max(1, Math.min(...times) - now));
    else this.desk.idle();
  }

  private async meet(need: Need): Promise<void> {
    const { kind, posting } = need;
    const id = posting.id ?? '';
    posting.busy = true;
    try {
      if (kind === 'tidy') await this.tidy(posting, (body) => this.channel.edit(id, body, kind));
      else if (kind === 'post') await this.post(need.card, posting);
      else if (kind === 'seed') await this.seed(posting, id);
      else
        await this.show(need.card, posting, (body) =>
          this.channel.edit(id, body, kind === 'revise' ? undefined : kind),
        );
      this.failures = 0;
    } catch (error) {
      this.cope(need, id, error);
    } finally {
      posting.busy = false;
      posting.sentAt = this.tools.clock.now();
      this.wake();
    }
  }

  private async post(card: Card, posting: Posting): Promise<void> {
    const hanging = this.abilities.pictures ? await this.gallery.prepare(card) : undefined;
    // The game may have ended or changed hands while the picture was drawn.
    if (this.held) return;
    posting.image = hanging?.image;
    const nonce = nonceFor(this.gameId, card.key, posting.generation);
    const repeated = posting.nonce === nonce;
    posting.nonce = nonce;
    const sent = await this.show(card, posting, (body) =>
      this.channel.post({ ...body, upload: hanging?.upload }, nonce),
    );
    // A repeated nonce brings back the first attempt's message, with what it said then.
    if (repeated) posting.shown = null;
    else hanging?.hung(sent);
  }

  private async seed(posting: Posting, id: string): Promise<void> {
    const { seeded } = posting;
    await this.channel.react(id, SEEDS[seeded] ?? '');
    if (posting.id === id && posting.seeded === seeded) posting.seeded += 1;
  }

  private async show(card: Card, posting: Posting, send: (body: Body) => Promise<Sent>): Promise<Sent> {
    const { generation } = posting;
    const face = card.face({ pictured: Boolean(posting.image), seen: posting.shown?.mark ?? 0 });
    const sent = await send(bodyOf(face, posting.image));
    // Its message was deleted while the request was in flight.
    if (posting.generation !== generation) return sent;
    const { revision, tick, status, mark } = card;
    const revised = posting.shown?.revision !== revision || !posting.shown;
    Object.assign(posting, { id: sent.id, face, shown: { revision, tick, status, mark } });
    if (revised && card.receipt) this.desk.tell(card.receipt(sent.at));
    return sent;
  }

  private async tidy(posting: Posting, send: (body: Body) => Promise<Sent>): Promise<void> {
    await send(tidiedBody(posting));
    this.postings.drop(posting);
  }

  private cope(need: Need, id: string, error: unknown): void {
    const { kind, posting } = need;
    const failure = failureOf(error);
    if (!failure) throw error;
    if (failure === 'channel-gone') this.desk.fail('unreachable', error);
    else if (kind === 'tidy') this.giveUpOrWait(posting, failure === 'transient');
    else if (failure === 'message-gone') this.lost(id);
    else if (need.kind === 'tick' || need.kind === 'status') this.skip(need.card, posting);
    else if (failure === 'transient') this.backOff(posting);
    // A new message reopens an archived thread, which an edit can't.
    else if (failure === 'archived' && kind !== 'post') this.lost(id);
    else if (kind === 'seed') this.abilities.reactions = false;
    else if (kind === 'post' && posting.image) this.abilities.pictures = false;
    else this.desk.fail(failure === 'rejected' ? 'broken' : 'unreachable', error);
  }

  private giveUpOrWait(posting: Posting, transient: boolean): void {
    if (transient) posting.tidyFailedAt = this.tools.clock.now();
    else this.postings.drop(posting);
  }

  /** A late tick is worthless, and the next change will show the status anyway. */
  private skip({ tick, status }: Card, posting: Posting): void {
    if (posting.shown) Object.assign(posting.shown, { tick, status });
  }

  private backOff(posting: Posting): void {
    posting.shown = null;
    this.restUntil = this.tools.clock.now() + Math.min(LONGEST_BACKOFF_MS, 250 * 2 ** this.failures++);
  }
}
