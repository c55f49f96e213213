import type { Log } from '../lib/log.js';
import type { Picture } from '../pictures/specs.js';
import type { Card } from './card.js';
import type { Sent } from './channel.js';
import type { Embed, Upload } from './payloads.js';

export type Draw = (picture: Picture) => Promise<{ data: Buffer; extension: string }>;

export interface PreparedImage {
  image: NonNullable<Embed['image']>;
  upload?: Upload;
  /** Notes where Discord put it. */
  onUploaded(sent: Sent): void;
}

const ALT_LENGTH = 1024;
/** Two are enough: at most one other picture is shown before a round's grids are shown again. */
const KEPT = 2;

/** A game's pictures. One that Discord already has is linked, not uploaded again. */
export class ImageCache {
  private recent: { key: string; message: string; url: string }[] = [];

  constructor(
    private readonly draw: Draw,
    private readonly log: Log,
  ) {}

  /** Nothing if the card has no picture, or if drawing it fails: the card then says it all in text. */
  async prepare(card: Pick<Card, 'picture'>): Promise<PreparedImage | undefined> {
    if (!card.picture) return undefined;
    const { picture, alt } = card.picture();
    const description = alt.slice(0, ALT_LENGTH).replace(/\p{Cs}$/u, '');
    const key = JSON.stringify(picture);
    const url = this.recent.find((kept) => kept.key === key)?.url;
    if (url) return { image: { url, description }, onUploaded: () => {} };

    const drawn = await this.draw(picture).catch((error) => this.log.error({ error }, 'a picture failed'));
    if (!drawn) return undefined;
    const { data, extension } = drawn;
    const name = `${picture.kind}.${extension}`;
    return {
      image: { url: `attachment://${name}`, description },
      upload: { name, data, description },
      onUploaded: ({ id, imageUrl }) => {
        if (imageUrl) this.recent = [{ key, message: id, url: imageUrl }, ...this.recent].slice(0, KEPT);
      },
    };
  }

  /** A deleted message takes its picture with it. */
  forget(message: string): void {
    this.recent = this.recent.filter((kept) => kept.message !== message);
  }
}
