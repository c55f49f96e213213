import { COLOURS, seatColour } from './palette.js';
import { type Box, inset, type Pen, type Sheet, WIDTH } from './pen.js';
import { card, namePlate, token } from './pieces.js';
import type { Board, BoardsPicture, Square } from './specs.js';

/** `row` is a square's height. Squares may be wider than tall, since height is what a phone lacks. */
const LAYOUTS = [
  { upTo: 1, columns: 1, width: 228, gap: 5, padding: 5, plate: 23, row: 44, scale: 2 },
  { upTo: 2, columns: 2, width: 144, gap: 4, padding: 3, plate: 18, row: 31, scale: 2 },
  { upTo: 4, columns: 2, width: 144, gap: 4, padding: 3, plate: 17, row: 24.75, scale: 1.6 },
  { upTo: 9, columns: 3, width: 96, gap: 3, padding: 2, plate: 14, row: 19, scale: 2 },
];
const FULL_TABLE = { columns: 4, width: 72, gap: 2.4, padding: 1.6, plate: 13, row: 17.2, scale: 2.5 };
type Layout = typeof FULL_TABLE;

export function boardsSheet({ boards }: BoardsPicture): Sheet {
  const layout = LAYOUTS.find(({ upTo }) => boards.length <= upTo) ?? FULL_TABLE;
  const { columns, width, gap, padding, plate, scale } = layout;
  const height = plate + 4 * layout.row + 2.5 * padding;
  const pitch = height + 2 + gap;
  return {
    height: gap + Math.ceil(boards.length / columns) * pitch,
    scale,
    paint(pen) {
      boards.forEach((board, index) => {
        const row = Math.floor(index / columns);
        const inRow = Math.min(columns, boards.length - row * columns);
        const left = (WIDTH - inRow * (width + gap) + gap) / 2;
        const box = { x: left + (index % columns) * (width + gap), y: gap + row * pitch, width, height };
        paintBoard(pen, board, box, layout);
      });
    },
  };
}

function paintBoard(pen: Pen, board: Board, box: Box, { columns, padding, plate, row }: Layout): void {
  const inner = inset(box, padding);
  card(pen, box, padding + plate * 0.28);
  const free = namePlate(pen, board.player, { ...inner, height: plate });
  if (columns <= 2) paintCaption(pen, board.caption, free);
  paintGrid(pen, board, { ...inner, y: inner.y + plate + padding / 2, height: 4 * row });
}

/** The name comes first: the caption keeps as many of its parts as fit whole beside it. */
function paintCaption(pen: Pen, caption: string, box: Box): void {
  const size = Math.round(box.height * 0.52);
  const parts = caption.split(/\s·\s/);
  while (parts.length > 0 && pen.measure(parts.join(' · '), size, 600) * 0.9 > box.width) parts.pop();
  if (parts.length === 0) return;
  pen.text(parts.join(' · '), box.x + box.width, box.y + box.height / 2, {
    size,
    weight: 600,
    colour: COLOURS.white,
    align: 'right',
    room: box.width,
  });
}

function around(boxes: Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

function paintGrid(pen: Pen, { squares, line = [], player }: Board, grid: Box): void {
  const width = grid.width / 4;
  const side = grid.height / 4;
  const radius = side * 0.2;
  const cell = (index: number): Box => ({
    x: grid.x + (index % 4) * width,
    y: grid.y + Math.floor(index / 4) * side,
    width,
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
  const side = cell.height;
  const [x, y] = [cell.width / 2, side / 2];
  const onTile = ground === 'tile';
  pen.sprite(`${ground} ${mark} ${mark === 'open' ? letter : colour}`, cell, (pen) => {
    if (ground === 'card') pen.box(inset({ ...cell, x: 0, y: 0 }, side * 0.04), side * 0.2, COLOURS.well);
    if (mark === 'open') {
      pen.text(letter, x, y, { size: side * 0.7, colour: onTile ? COLOURS.gold : COLOURS.ink, align: 'center' });
    } else if (mark === 'ring') {
      pen.disc(x, y, side * 0.47, onTile ? COLOURS.gold : colour);
      pen.disc(x, y, side * 0.37, COLOURS.white);
    } else {
      if (onTile) pen.disc(x, y, side * 0.43, COLOURS.card);
      token(pen, x, y, side * 0.77, colour);
    }
  });
  if (mark !== 'ring') return;
  pen.sprite(`ringed ${letter}`, cell, (pen) => pen.text(letter, x, y, { size: side * 0.56, align: 'center' }));
}
