import { COLOURS } from './palette.js';
import { type Box, inset, type Pen, type Sheet, WIDTH } from './pen.js';
import { card, crown, icon, malus, nameTag, RUBY_OUTLINE, seatBadge, stone } from './pieces.js';
import type { Stone, TreasurePicture } from './specs.js';

type Haul = TreasurePicture['players'][number];

const MARGIN = 7;
const INNER = WIDTH - 2 * MARGIN;
const LEGEND_HEIGHT = 18;

export function treasureSheet({ tiles, players, legend }: TreasurePicture): Sheet {
  const pitch = Math.min(40, INNER / tiles.length);
  const piece = Math.min(22, pitch * 0.82);
  const tileTop = MARGIN + piece + 3;
  const tileHeight = Math.max(28, pitch * 1.05);
  const rowsTop = tileTop + tileHeight + piece + 11;
  // A small table has the room to give the stones a line of their own.
  const tall = players.length <= 4;
  const rowPitch = tall ? 46 : players.length <= 6 ? 29 : 25;
  const legendTop = rowsTop + players.length * rowPitch + 1;
  return {
    height: legendTop + LEGEND_HEIGHT + MARGIN,
    scale: 2,
    paint(pen) {
      const left = (WIDTH - tiles.length * pitch) / 2;
      tiles.forEach((tile, index) => {
        const box = { x: left + index * pitch + 1, y: tileTop, width: pitch - 2, height: tileHeight };
        paintTile(pen, tile, box, piece);
      });
      players.forEach((haul, index) => {
        paintRow(pen, haul, { x: MARGIN, y: rowsTop + index * rowPitch, width: INNER, height: rowPitch - 4.5 }, tall);
      });
      paintLegend(pen, legend, { x: MARGIN, y: legendTop, width: INNER, height: LEGEND_HEIGHT });
    },
  };
}

function paintTile(pen: Pen, tile: TreasurePicture['tiles'][number], box: Box, piece: number): void {
  const x = box.x + box.width / 2;
  const radius = box.width * 0.18;
  if (tile.seat === undefined) {
    pen.box(box, radius, COLOURS.shadow);
    pen.frame(inset(box, 0.5), radius, COLOURS.blush, 0.8);
  } else {
    card(pen, box, radius);
    const y = box.y + box.height + piece / 2 + 2;
    seatBadge(pen, tile.seat, x, y, piece + 2, 1.25);
  }
  if (tile.stone) {
    const y = box.y - piece / 2 - 2;
    // A ruby is as dark as the table.
    if (tile.stone === 'ruby') pen.stamp(x, y, piece, () => pen.polygon(RUBY_OUTLINE, COLOURS.card, COLOURS.card, 3.4));
    stone(pen, tile.stone, x, y, piece);
  }
  pen.text(tile.letter, x, box.y + box.height * 0.52, {
    size: Math.round(Math.min(box.width * 0.9, box.height * 0.68)),
    colour: tile.seat === undefined ? COLOURS.blush : COLOURS.ink,
    align: 'center',
    room: box.width - 3,
  });
}

function paintRow(pen: Pen, haul: Haul, box: Box, tall: boolean): void {
  card(pen, box, 7, haul.winner);
  const middle = box.y + box.height / 2;
  const end = box.x + box.width - 6;
  const points = pen.text(haul.points, end, middle, { size: tall ? 16 : 12, align: 'right', room: tall ? 52 : 36 });
  if (tall) {
    if (haul.winner) crown(pen, end - points - 14, middle - 1, 19);
    nameTag(pen, haul.player, box.x + 5, box.y + 12, 12.5, 195);
    paintHaul(pen, haul, box.x + 5, box.y + 31, 16, 198);
  } else {
    if (haul.winner) crown(pen, end - 44, middle - 0.5, 13);
    nameTag(pen, haul.player, box.x + 3, middle, 11, 88);
    paintHaul(pen, haul, box.x + 94, middle, 14, haul.winner ? 134 : 148);
  }
}

interface Pile {
  stone: Stone;
  lost: boolean;
  count: number;
}

function pilesOf(stones: Haul['stones']): Pile[] {
  const piles: Pile[] = [];
  for (const { stone, lost } of stones) {
    const pile = piles.find((other) => other.stone === stone && other.lost === lost);
    if (pile) pile.count++;
    else piles.push({ stone, lost, count: 1 });
  }
  return piles;
}

/** Stones, then maluses. When they don't fit one by one, stones are counted in piles and the last maluses summed. */
function paintHaul(pen: Pen, { stones, maluses }: Haul, left: number, y: number, size: number, room: number): void {
  const step = size * 1.04;
  const crowded = (stones.length + maluses.length) * step + 3 > room;
  let x = left;
  for (const pile of crowded ? pilesOf(stones) : stones.map((one) => ({ ...one, count: 1 }))) {
    stone(pen, pile.stone, x + size / 2, y, size);
    if (pile.lost) strike(pen, x + size / 2, y, size);
    x += step;
    if (pile.count > 1) x += pen.text(String(pile.count), x, y, { size: size * 0.72, room: size }) + 3;
  }
  if (stones.length > 0) x += 3;
  const places = Math.floor((left + room - x) / step);
  const shown = maluses.length <= places ? maluses : maluses.slice(0, Math.max(0, places - 1));
  for (const letter of shown) {
    malus(pen, x + size / 2, y, size, letter);
    x += step;
  }
  if (shown.length < maluses.length) {
    pen.text(`+${maluses.length - shown.length}`, x + 1, y, { size: size * 0.7, room: size * 1.2 });
  }
}

function strike(pen: Pen, x: number, y: number, size: number): void {
  pen.stamp(x, y, size, () => {
    pen.line([-8, 8, 8, -8], COLOURS.card, 5);
    pen.line([-8, 8, 8, -8], COLOURS.ink, 2.6);
  });
}

function paintLegend(pen: Pen, legend: TreasurePicture['legend'], box: Box): void {
  const kinds = ['pearl', 'nugget', 'ruby', 'malus'] as const;
  const slot = (box.width - 8) / kinds.length;
  const y = box.y + box.height / 2;
  pen.box(box, box.height / 2, COLOURS.blush);
  kinds.forEach((kind, index) => {
    const room = slot - 19;
    const width = Math.min(room, pen.measure(legend[kind], 10, 600));
    const x = box.x + 4 + (index + 0.5) * slot - (width + 16) / 2;
    icon(pen, kind, x + 6.5, y, 13);
    pen.text(legend[kind], x + 16, y, { size: 10, weight: 600, room });
  });
}
