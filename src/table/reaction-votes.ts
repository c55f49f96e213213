import type { Input } from '../games/index.js';
import { type Card, THUMBS } from '../messages/card.js';
import type { Channel } from '../messages/channel.js';

type Ballot = NonNullable<Card['ballot']>;

export interface Reaction {
  message: string;
  player: string;
  emoji: string;
  added: boolean;
}

/** Turns reactions into votes. */
export class ReactionVotes {
  /**
   * Reaction events have no id or time, so once one is taken back, a repeated or late "added" looks like a new vote.
   * For those players, Discord is asked what the reactions really are.
   */
  private doubted = { scene: -1, votes: new Set<string>() };
  private readonly counting = new Map<string, { again: boolean; done: Promise<void> }>();

  constructor(
    private readonly channel: Channel,
    private readonly submit: (input: Input) => Promise<unknown>,
  ) {}

  react(ballot: Ballot, { message, player, emoji, added }: Reaction): void {
    const thumb = (['up', 'down'] as const).find((side) => THUMBS[side] === emoji);
    if (!thumb) return;
    if (this.doubted.scene !== ballot.scene) this.doubted = { scene: ballot.scene, votes: new Set() };
    const vote = `${message}:${player}:${thumb}`;
    if (this.doubted.votes.has(vote) || this.counting.has(message)) void this.recount(ballot, message);
    else void this.submit({ type: 'react', ...ballot, player, thumb, added });
    if (!added) this.doubted.votes.add(vote);
  }

  /** One reading at a time for each ballot, and one more if anything happened during it. */
  recount(ballot: Ballot, message: string): Promise<void> {
    const under = this.counting.get(message);
    if (under) return Object.assign(under, { again: true }).done;
    const count = { again: true, done: Promise.resolve() };
    this.counting.set(message, count);
    count.done = (async () => {
      while (count.again) {
        count.again = false;
        await this.read(ballot, message);
      }
      this.counting.delete(message);
    })();
    return count.done;
  }

  private async read(ballot: Ballot, message: string): Promise<void> {
    try {
      const up = await this.channel.reactors(message, THUMBS.up);
      const down = await this.channel.reactors(message, THUMBS.down);
      await this.submit({ type: 'recount', ...ballot, up, down });
    } catch {
      // The votes heard so far stand. If the ballot or its channel is gone, the publisher finds that out.
    }
  }
}
