import type { Card } from '../../messages/card.js';

/** A reply with a picture, which falls back on text when the picture can't be shown. */
export type Illustrated = Required<Pick<Card, 'face' | 'picture'>>;
