import { type Canvas, createCanvas, PngFilter } from '@napi-rs/canvas';
import { boardsSheet } from './boards.js';
import { COLOURS } from './palette.js';
import { Pen, type Sheet, WIDTH } from './pen.js';
import { profileSheet } from './profile.js';
import type { Picture } from './specs.js';
import { standingsSheet } from './standings.js';
import { treasureSheet } from './treasure.js';

export interface Drawing {
  data: Buffer;
  extension: string;
}

const CACHED_PICTURES = 64;
const KEPT_CANVASES = 6;
/** Flat colours pack well unfiltered: this takes a fifth of the default's time, for a file of about the same size. */
const PNG = { compressionLevel: 3, filters: PngFilter.None };

/** Least recently used first. */
const cache = new Map<string, Promise<Drawing>>();
/** Pictures take turns on a few canvases, since the garbage collector is slow to free a canvas's pixels. */
const canvases: Canvas[] = [];
let lastInLine: Promise<unknown> = Promise.resolve();

/** Equal pictures share one drawing: don't write to its buffer. */
export function draw(picture: Picture): Promise<Drawing> {
  const key = JSON.stringify(picture);
  const drawing = cache.get(key) ?? enqueue(key);
  cache.delete(key);
  cache.set(key, drawing);
  for (const oldest of cache.keys()) {
    if (cache.size <= CACHED_PICTURES) break;
    cache.delete(oldest);
  }
  return drawing;
}

function enqueue(key: string): Promise<Drawing> {
  // Drawn from the key, because the caller's object may change while it waits.
  const drawing = lastInLine.then(() => render(sheetOf(JSON.parse(key))));
  lastInLine = drawing.catch(() => cache.delete(key));
  return drawing;
}

function sheetOf(picture: Picture): Sheet {
  switch (picture.kind) {
    case 'boards':
      return boardsSheet(picture);
    case 'treasure':
      return treasureSheet(picture);
    case 'standings':
      return standingsSheet(picture);
    case 'profile':
      return profileSheet(picture);
  }
}

/** Resizing allocates anew, so the sizes used last each keep their canvas. */
function canvasOf(width: number, height: number): Canvas {
  const match = canvases.findIndex((canvas) => canvas.width === width && canvas.height === height);
  const [canvas = createCanvas(width, height)] = canvases.splice(match >= 0 ? match : KEPT_CANVASES - 1, 1);
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  canvases.unshift(canvas);
  return canvas;
}

async function render(sheet: Sheet): Promise<Drawing> {
  const width = Math.round(WIDTH * sheet.scale);
  const height = Math.ceil(sheet.height * sheet.scale);
  const canvas = canvasOf(width, height);
  const context = canvas.getContext('2d');
  context.reset();
  context.fillStyle = COLOURS.background;
  context.fillRect(0, 0, width, height);
  sheet.paint(new Pen(context, sheet.scale));
  return { data: await canvas.encode('png', PNG), extension: 'png' };
}
