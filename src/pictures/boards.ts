import { drawableName } from './font.js';
import { COLOURS, seatColour } from './palette.js';
import { type Box, inset, type Pen, type Sheet, WIDTH } from './pen.js';
import { card, nameTag, token } from './pieces.js';
import type { Board, BoardsPicture, Square } from './specs.js';

/** Text shrinks less than the grids do, so that it stays readable at a full table. */
const SIZES = {
  1: { gap: 14, padding: 12, name: 21, caption: 15 },
  2: { gap: 7, padding: 6, name: 13, caption: 10 },
  3: { gap: 5, padding: 4, name: 11, caption: 9 },
  4: { gap: 3.5, padding: 2.5, name: 9.5, caption: 8 },
};
type Sizes = (typeof SIZES)[1];

/** Keeps the picture near square: a phone limits its width, and a desktop its height. */
function columnsFor(boards: number): keyof typeof SIZES {
  if (boards <= 1) return 1;
  if (boards <= 4) return 2;
  return boards <= 6 ? 3 : 4;
}

const headerHeight = (sizes: Sizes) => sizes.padding + sizes.name * 1.35 + sizes.caption * 1.5;
const wordHeight = (sizes: Sizes) => sizes.name * 1.45;

export function boardsSheet({ boards }: BoardsPicture): Sheet {
  const columns = columnsFor(boards.length);
  const sizes = SIZES[columns];
  const { gap, padding } = sizes;
  const width = columns === 1 ? 236 : (WIDTH - gap) / columns - gap;
  const footer = boards.some((board) => board.word) ? wordHeight(sizes) + padding * 0.7 : 0;
  const height = headerHeight(sizes) + width - padding + footer;
  const pitch = height + 2 + gap;
  return {
    height: gap + Math.ceil(boards.length / columns) * pitch,
    // Two rows of large boards read well with fewer pixels, and are the picture drawn most.
    scale: columns > 2 ? 2.5 : boards.length > 2 ? 1.6 : 2,
    paint(pen) {
      boards.forEach((board, index) => {
        const row = Math.floor(index / columns);
        const inRow = Math.min(columns, boards.length - row * columns);
        const left = (WIDTH - inRow * (width + gap) + gap) / 2;
        const box = { x: left + (index % columns) * (width + gap), y: gap + row * pitch, width, height };
        paintBoard(pen, board, box, sizes, footer > 0);
      });
    },
  };
}

function paintBoard(pen: Pen, board: Board, box: Box, sizes: Sizes, reveal: boolean): void {
  const inner = inset(box, sizes.padding);
  const top = box.y + headerHeight(sizes);
  card(pen, box, sizes.padding + 3);
  nameTag(pen, board.player, inner.x, inner.y + sizes.name * 0.675, sizes.name, inner.width);

  pen.text(board.caption, inner.x, top - sizes.caption * 0.8, {
    size: sizes.caption,
    weight: 600,
    colour: COLOURS.softInk,
    room: inner.width,
  });
  paintGrid(pen, board, { ...inner, y: top, height: inner.width });
  if (!reveal) return;
  const height = wordHeight(sizes);
  paintWord(pen, board.word, { ...inner, y: inner.y + inner.height - height, height }, sizes.name);
}

function paintWord(pen: Pen, word: string | undefined, box: Box, size: number): void {
  pen.box(box, box.height / 3, word ? COLOURS.gold : COLOURS.well);
  const text = word ? drawableName(word.toUpperCase(), '…') : '–';
  const room = box.width - size * 0.5;
  // A long word is worth reading whole, even in smaller letters.
  const shrink = Math.min(1, Math.max(0.8, room / pen.measure(text, size)));
  pen.text(text, box.x + box.width / 2, box.y + box.height / 2, {
    size: Math.round(size * shrink * 2) / 2,
    colour: word ? COLOURS.ink : COLOURS.softInk,
    align: 'center',
    room,
  });
}

function around(boxes: Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

function paintGrid(pen: Pen, { squares, line = [], player }: Board, grid: Box): void {
  const side = grid.width / 4;
  const radius = side * 0.2;
  const cell = (index: number): Box => ({
    x: grid.x + (index % 4) * side,
    y: grid.y + Math.floor(index / 4) * side,
    width: side,
    height: side,
  });

  const tile = squares.flatMap((square, index) => (square.tile ? [cell(index)] : []));
  if (tile.length > 0) pen.box(around(tile), radius, COLOURS.ink);

  // The last four squares count as a line wherever they are (HL6): those are framed one by one.
  const straight = new Set(line.map((at) => at % 4)).size === 1 || new Set(line.map((at) => at >> 2)).size === 1;
  // A line along the Master tile is only framed, or it would hide the tile.
  const lit = line.every((index) => squares[index]?.tile) ? [] : line;
  for (const band of straight ? [around(line.map(cell))] : line.map(cell)) {
    if (lit.length > 0) pen.box(band, radius * 1.4, COLOURS.gold);
    else pen.frame(inset(band, side * 0.04), radius * 1.2, COLOURS.gold, side * 0.11);
    pen.frame(
      lit.length > 0 ? band : inset(band, side * -0.03),
      radius * 1.4,
      COLOURS.ink,
      Math.max(0.9, side * 0.045),
    );
  }

  squares.forEach((square, index) => {
    const ground = lit.includes(index) ? 'line' : square.tile ? 'tile' : 'card';
    paintSquare(pen, square, cell(index), seatColour(player.seat), ground);
  });
}

function paintSquare(
  pen: Pen,
  { letter, mark }: Square,
  cell: Box,
  colour: string,
  ground: 'card' | 'tile' | 'line',
): void {
  const { x, y, width: side } = cell;
  const centre = side / 2;
  const onTile = ground === 'tile';
  pen.sprite(`${ground} ${mark} ${mark === 'open' ? letter : colour}`, x, y, side, (pen) => {
    if (ground === 'card') pen.box(inset({ ...cell, x: 0, y: 0 }, side * 0.04), side * 0.2, COLOURS.well);
    if (mark === 'open') {
      pen.text(letter, centre, centre, {
        size: side * 0.66,
        colour: onTile ? COLOURS.gold : COLOURS.ink,
        align: 'center',
      });
    } else if (mark === 'ring') {
      pen.disc(centre, centre, side * 0.46, onTile ? COLOURS.gold : colour);
      pen.disc(centre, centre, side * 0.35, COLOURS.white);
    } else {
      if (onTile) pen.disc(centre, centre, side * 0.43, COLOURS.card);
      token(pen, centre, centre, side * 0.77, colour);
    }
  });
  if (mark !== 'ring') return;
  pen.sprite(`ringed ${letter}`, x, y, side, (pen) => {
    pen.text(letter, centre, centre, { size: side * 0.52, align: 'center' });
  });
}
