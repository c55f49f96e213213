import type { Channel } from './channel.js';
import type { Member } from './member.js';
import type { Message } from './message.js';

/** A test on a message, or something to find in its text. */
export type Wanted = ((message: Message) => unknown) | string | RegExp;

export interface WaitOptions {
  /** Whose ephemeral messages count too. */
  as?: Member;
  /** Only messages newer than this one. */
  after?: { id: string };
  /** In real time. */
  timeoutMs?: number;
}

/** Tells those who wait on one channel that it changed, so that a busy channel costs the others nothing. */
export class MessageWaiters {
  readonly #waiting = new Set<(message: Message) => void>();

  constructor(private readonly channel: Channel) {}

  notify(message?: Message): void {
    if (message && !message.deleted) for (const check of this.#waiting) check(message);
    this.channel.guild.world.events.emit('change', { channel: this.channel, message });
  }

  async waitFor(wanted: Wanted, { as, after, timeoutMs = 5000 }: WaitOptions = {}): Promise<Message> {
    const floor = BigInt(after?.id ?? 0);
    const fits = (message: Message) =>
      message.isVisibleTo(as) && BigInt(message.id) > floor && matches(wanted, message);
    const found = [...this.channel.history.values()].findLast(fits);
    if (found) return found;

    // Made now, so that its stack points at the caller.
    const timeout = new Error();
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        stop();
        timeout.message = `No message matched ${wanted} within ${timeoutMs} ms.\n${this.#report(as)}`;
        reject(timeout);
      }, timeoutMs);
      const stop = () => {
        clearTimeout(timer);
        this.#waiting.delete(check);
      };
      const check = (message: Message) => {
        try {
          if (!fits(message)) return;
          resolve(message);
        } catch (error) {
          reject(error);
        }
        stop();
      };
      this.#waiting.add(check);
    });
  }

  #report(as: Member | undefined): string {
    const messages = this.channel.visibleTo(as).slice(-5);
    const refusals = this.channel.guild.world.refusals.slice(-3);
    return [
      `The last messages in #${this.channel.name}:`,
      ...messages.map(({ author, text }) => `--- ${author.name}\n${text}`),
      ...refusals.map(({ route, reason }) => `Refused ${route}: ${reason}`),
    ].join('\n');
  }
}

function matches(wanted: Wanted, message: Message): boolean {
  if (typeof wanted === 'function') return Boolean(wanted(message));
  return typeof wanted === 'string' ? message.text.includes(wanted) : message.text.search(wanted) >= 0;
}
