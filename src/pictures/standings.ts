import { COLOURS, seatColour } from './palette.js';
import { type Box, type Pen, type Sheet, WIDTH } from './pen.js';
import { card, crown, nameOf, nameTag, robot, seatBadge, token } from './pieces.js';
import type { StandingsPicture } from './specs.js';

type Row = StandingsPicture['rows'][number];

const MARGIN = 8;
const INNER = WIDTH - 2 * MARGIN;
const TITLE_HEIGHT = 36;
/** From a crown's top to the step under it. */
const FIGURE_HEIGHT = 68;

/** The top three, without anyone who is tied with the fourth. */
function podiumOf(rows: Row[]): Row[] {
  return rows.slice(0, 3).filter((row) => row.rank !== rows[3]?.rank);
}

export function standingsSheet({ title, rows }: StandingsPicture): Sheet {
  const podium = podiumOf(rows);
  const others = rows.slice(podium.length);
  const columns = others.length > 5 ? 2 : 1;
  const perColumn = Math.ceil(others.length / columns);
  const pitch = columns === 2 ? 31 : 28;
  const tallest = perColumn > 3 ? 56 : 72;
  const floor = TITLE_HEIGHT + (podium.length > 0 ? FIGURE_HEIGHT + tallest : 0);
  const listTop = floor + 8;
  return {
    height: listTop + perColumn * pitch + 4,
    scale: 2,
    paint(pen) {
      if (podium.length > 0 && rows.some((row) => row.winner)) paintConfetti(pen, podium.length);
      pen.text(title, WIDTH / 2, 20, { size: 18, colour: COLOURS.card, align: 'center', room: INNER - 8 });
      paintPodium(pen, podium, floor, tallest);
      const width = (INNER + 4) / columns - 4;
      others.forEach((row, index) => {
        const x = MARGIN + Math.floor(index / perColumn) * (width + 4);
        paintRow(pen, row, { x, y: listTop + (index % perColumn) * pitch, width, height: pitch - 4.5 }, columns === 2);
      });
    },
  };
}

function paintConfetti(pen: Pen, steps: number): void {
  const colours = [COLOURS.gold, COLOURS.pink, COLOURS.mint, COLOURS.card];
  for (let index = 0; index < 40; index++) {
    // Irrational strides scatter the pieces evenly, and the same way every time.
    const x = 10 + ((index * 0.7549 + 0.1) % 1) * (WIDTH - 20);
    const y = TITLE_HEIGHT + 2 + ((index * 0.5698) % 1) * 44;
    if (stepCentres(steps).some((centre) => Math.abs(centre - x) < 27)) continue;
    const colour = colours[(index + Math.floor(index / 4)) % colours.length] ?? COLOURS.gold;
    if (index % 3 === 0) pen.disc(x, y, 1.8, colour);
    else pen.stamp(x, y, 7, () => pen.box({ x: -10, y: -4, width: 20, height: 8 }, 2, colour), index * 1.3);
  }
}

/** Best first: the winner stands in the middle of three. */
function stepCentres(steps: number): number[] {
  return steps === 2 ? [88, 212] : [150, 54, 246].slice(0, steps);
}

function paintPodium(pen: Pen, podium: Row[], floor: number, tallest: number): void {
  const width = [180, 120, 92][podium.length - 1] ?? 0;
  podium.forEach(({ player, rank, score, winner }, index) => {
    const x = stepCentres(podium.length)[index] ?? 0;
    const height = tallest - ((Math.min(rank, 3) - 1) * (tallest - 38)) / 2;
    const top = floor - height;
    card(pen, { x: x - width / 2, y: top, width, height }, 7, winner);
    const size = Math.round(height * 0.5);
    pen.text(String(rank), x, top + (height - 14) / 2 + 1, { size, align: 'center' });
    pen.text(score, x, floor - 9.5, { size: 11, weight: 600, align: 'center', room: width - 8 });

    pen.disc(x, top - 36, 16, COLOURS.card);
    token(pen, x, top - 36, 28, seatColour(player.seat));
    // Kept small, so that the seat isn't read as the rank.
    seatBadge(pen, player.seat, x + 16, top - 27, 16, 1.25);
    if (winner) crown(pen, x, top - 58, 24);
    const mark = player.computer ? 16 : 0;
    const name = pen.text(nameOf(player), x - mark / 2, top - 10, {
      size: 13,
      colour: COLOURS.card,
      align: 'center',
      room: width - 2 - mark,
    });
    if (player.computer) robot(pen, x + name / 2 + 1.5, top - 10.5, 13, COLOURS.card, COLOURS.background);
  });
}

function paintRow(pen: Pen, { player, rank, score, winner }: Row, box: Box, narrow: boolean): void {
  card(pen, box, 6, winner);
  const middle = box.y + box.height / 2;
  if (winner) crown(pen, box.x + 13, middle, 16);
  else pen.text(`${rank}.`, box.x + 13, middle, { size: 13, colour: COLOURS.softInk, align: 'center', room: 19 });
  const x = box.x + 26;
  const room = box.width - 31;
  if (narrow) {
    nameTag(pen, player, x, box.y + 9.5, 10.5, room);
    pen.text(score, x + 17, box.y + 20.5, { size: 9, weight: 600, colour: COLOURS.softInk, room: room - 17 });
  } else {
    const taken = pen.text(score, x + room - 2, middle, { size: 11, weight: 600, align: 'right', room: 110 });
    nameTag(pen, player, x, middle, 12.5, room - taken - 10);
  }
}
