import { compareIds } from '../games/common/order.js';
import { type Input, type Match, nextComputerTurn, rulesOf, viewOf } from '../games/index.js';
import type { Lexicon } from '../games/match/contract.js';
import { seatOf } from '../games/match/seats.js';
import { dueAt, UNSHOWN_MS } from '../games/match/timer.js';
import { sleep, within } from '../lib/clock.js';
import { type Card, type CardContext, THUMBS } from '../messages/card.js';
import { type Channel, type ChannelMessage, failureOf } from '../messages/channel.js';
import type { Draw } from '../messages/image-cache.js';
import { Publisher } from '../messages/publisher.js';
import { AWAY_MS, MoveQueue, type Outcome, type QueueDependencies } from './move-queue.js';
import { type Reaction, ReactionVotes } from './reaction-votes.js';
import type { Report, StoredCards } from './store.js';

const HISTORY_ATTEMPTS = 4;
const RECOUNT_MS = 600;

export interface TableDependencies extends QueueDependencies {
  lexicon: Lexicon;
  draw: Draw;
  present(scene: CardContext): Card[];
  channel(id: string, guildId: string): Channel;
  /** Whether the bot can read what players type. */
  hasMessageContent: boolean;
}

export interface LoadedGame {
  id: string;
  guildId: string;
  channelId: string;
  match: Match;
  report: Report | null;
  cards: StoredCards;
  seq: number;
}

export interface TableHooks {
  /** The game is over and stored, so its channel is free. */
  ended(table: Table): void;
  /** This process has no more to do with it. */
  left(table: Table): void;
}

/** A running game: its ledger, its clock and its cards. */
export class Table {
  readonly id: string;
  readonly guildId: string;
  readonly channelId: string;
  readonly publisher: Publisher;
  private readonly queue: MoveQueue;
  private readonly channel: Channel;
  private readonly ballots: ReactionVotes;
  private cancelAlarm = () => {};
  private viewed?: { match: Match } & Pick<CardContext, 'view' | 'standings'>;
  private reportedStep = -1;
  /** Counts the outages, so that a catch-up can tell that another began meanwhile. */
  private outages = 0;
  private pausedAt: number | null = null;
  private closed = false;
  /** False from loading until what was missed has been read. */
  caughtUp = false;

  constructor(
    { id, guildId, channelId, match, report, cards, seq }: LoadedGame,
    private readonly host: TableHooks,
    private readonly dependencies: TableDependencies,
  ) {
    this.id = id;
    this.guildId = guildId;
    this.channelId = channelId;
    this.channel = dependencies.channel(channelId, guildId);
    this.ballots = new ReactionVotes(this.channel, (input) => this.submit(input));
    const queueHooks = {
      cards: () => this.publisher.stored(),
      changed: () => this.changed(),
      evicted: () => this.close(),
    };
    this.queue = new MoveQueue({ id, guildId }, match, report, seq, queueHooks, dependencies);
    const hooks = {
      cards: () => this.cards(),
      shown: (card: string) => this.shown(card),
      idle: () => void (this.match.ending && this.settle()),
      tell: (input: Input) => void this.submit(input),
      fail: (ending: 'unreachable' | 'broken', error: unknown) => void this.fail(ending, error),
    };
    this.publisher = new Publisher(id, cards, hooks, this.channel, dependencies);
  }

  get match(): Match {
    return this.queue.match;
  }

  get report(): Report | null {
    return this.queue.report;
  }

  submit(input: Input): Promise<Outcome> {
    return this.queue.submit(input);
  }

  /** The message id of the card that says what to do now. */
  newestCard(): string | undefined {
    return this.publisher.messages.newestId();
  }

  onMessage({ author, id, sentAt, text, aside }: ChannelMessage): void {
    if (seatOf(this.match, author)) void this.submit({ type: 'typed', player: author, id, sentAt, text, aside });
  }

  /** A message was deleted, or edited by its author. */
  tampered(message: string): void {
    if (!this.publisher.lost(message)) void this.submit({ type: 'tampered', id: message });
  }

  react(reaction: Reaction): void {
    const ballot = seatOf(this.match, reaction.player) && this.ballotOn(reaction.message);
    if (ballot) this.ballots.react(ballot, reaction);
  }

  /** A moderator removed a message's reactions, or all those of one emoji. */
  async cleared(message: string, emoji?: string): Promise<void> {
    const ballot = this.ballotOn(message);
    const posted = this.publisher.messages.byMessage(message);
    if (!ballot || !posted || (emoji !== undefined && !Object.values(THUMBS).includes(emoji))) return;
    posted.reactionsAdded = 0;
    await this.submit({ type: 'wiped', ...ballot });
    await this.ballots.recount(ballot, message);
  }

  /** Stops the clock while the players can't be heard. */
  pause(since = this.dependencies.clock.now()): void {
    this.outages += 1;
    this.pausedAt ??= since;
    this.cancelAlarm();
    this.publisher.hold();
  }

  /** Starts the clock and the cards, when nothing was missed. */
  run(): void {
    if (this.closed) return;
    this.pausedAt = null;
    this.caughtUp = true;
    this.publisher.release();
    this.arm();
  }

  /** After an outage: gives the phase its time back, and reads what was typed and voted meanwhile. */
  async recover(): Promise<void> {
    this.pause();
    this.caughtUp = false;
    const { outages } = this;
    const away = this.dependencies.clock.now() - (this.pausedAt ?? 0) > AWAY_MS;
    await this.submit(away ? { type: 'abort', ending: 'away' } : { type: 'resume' });
    try {
      const history = await this.history();
      this.publisher.messages.review(this.cards(), history, this.id);
      // An edited message may have been chat when it was sent.
      for (const message of history) if (!message.edited) this.onMessage(message);
      await Promise.all(this.recounts());
    } catch (error) {
      await this.fail('broken', error);
    }
    if (outages === this.outages) this.run();
  }

  /** Lets go of the game, which stays as it was stored. */
  async close(): Promise<void> {
    this.closed = true;
    this.pause();
    this.host.left(this);
    await this.queue.close();
  }

  /** Ends the game without a last card, since there is nowhere to put one. */
  async abandon(): Promise<void> {
    this.pause();
    await this.submit({ type: 'abort', ending: 'unreachable' });
    await this.settle();
  }

  private cards(): Card[] {
    const { match, report } = this.queue;
    const { clock, hasMessageContent, present } = this.dependencies;
    if (this.viewed?.match !== match) {
      const standings = match.ending === 'finished' ? rulesOf(match).standings(match) : [];
      this.viewed = { match, view: viewOf(match), standings };
    }
    const { view, standings } = this.viewed;
    const { reactions } = this.publisher.abilities;
    return present({ gameId: this.id, view, standings, report, now: clock.now(), hasMessageContent, reactions });
  }

  private ballotOn(message: string): Card['ballot'] {
    const key = this.publisher.messages.byMessage(message)?.key;
    return key ? this.cards().find((card) => card.key === key)?.ballot : undefined;
  }

  private recounts(): Promise<void>[] {
    return this.cards().flatMap(({ ballot, key }) => {
      const id = ballot && this.publisher.messages.of(key).id;
      return ballot && id ? [this.ballots.recount(ballot, id)] : [];
    });
  }

  /** Reaction events can be lost, so a vote that runs out of time is first counted on the ballot itself. */
  private async timeUp(step: number): Promise<void> {
    const recounts = this.guard(() => this.recounts()) ?? [];
    if (recounts.length > 0) await within(this.dependencies.clock, RECOUNT_MS, Promise.all(recounts));
    if (this.pausedAt === null) await this.submit({ type: 'timeout', step });
  }

  private async history(): Promise<ChannelMessage[]> {
    const [after = this.id] = [this.match.sceneCard ?? [], this.newestCard() ?? []].flat().sort(compareIds);
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.channel.history(after);
      } catch (error) {
        if (failureOf(error) !== 'transient' || attempt === HISTORY_ATTEMPTS || this.closed) return [];
        await sleep(this.dependencies.clock, 500 * attempt);
      }
    }
  }

  private changed(): void {
    if (this.match.ending) this.host.ended(this);
    this.publisher.wake();
    this.arm();
  }

  private shown(card: string): void {
    const { step, timer, ending } = this.match;
    if (ending || timer.startedAt !== null || step === this.reportedStep) return;
    this.reportedStep = step;
    void this.submit({ type: 'shown', step, card });
  }

  private arm(): void {
    this.cancelAlarm();
    if (this.pausedAt !== null) return;
    const { clock } = this.dependencies;
    const { match } = this;
    const due = dueAt(match);
    // A last card that Discord won't take is given up like any other.
    if (due === null) this.cancelAlarm = clock.after(UNSHOWN_MS, () => void this.settle());
    else {
      const turn = this.guard(() => nextComputerTurn(match));
      const at = Math.min(due, turn?.at ?? due);
      this.cancelAlarm = clock.after(at - clock.now(), () => {
        // A timer can fire a millisecond early.
        if (clock.now() < at) this.arm();
        else if (turn && at < due) void this.playComputer(this.guard(() => turn.move(this.dependencies.lexicon)));
        else void this.timeUp(match.step);
      });
    }
  }

  private async playComputer(move: Input | undefined): Promise<void> {
    const { match } = this;
    if (!move || typeof (await this.submit({ ...move, scene: match.scene } as Input)) !== 'string') return;
    // Refused, and nothing else has set the alarm since: the phase's deadline still has to come.
    if (match === this.match && !this.closed) await this.fail('broken', new Error('A computer’s move was refused'));
  }

  private guard<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      void this.fail('broken', error);
    }
  }

  private async fail(ending: 'unreachable' | 'broken', error: unknown): Promise<void> {
    this.dependencies.log[ending === 'broken' ? 'error' : 'warn'](
      { error, game: this.id, ending },
      'a game had to end',
    );
    if (ending === 'unreachable' || this.match.ending) return this.abandon();
    this.pause();
    await this.submit({ type: 'abort', ending });
    this.run();
  }

  private async settle(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    this.pause();
    const { store, clock, log } = this.dependencies;
    // If this fails, the next sweep finds the game and settles it.
    await store.settle(this.id, clock.now()).catch((error) => log.warn({ error, game: this.id }, 'not settled'));
    await this.close();
  }
}
