/** Cream cards on a plum table. The table is opaque, so a picture is the same on dark and light themes. */
export const COLOURS = {
  background: '#5a2346',
  shadow: '#3c142e',
  card: '#fff4dc',
  cardEdge: '#d9b88a',
  well: '#f3dfba',
  white: '#ffffff',
  ink: '#33162a',
  softInk: '#75505c',
  blush: '#e3b9cd',
  gold: '#ffc93c',
  paleGold: '#ffe08a',
  darkGold: '#b87408',
  silver: '#dcdce6',
  bronze: '#e8a56b',
  red: '#d42a35',
  darkRed: '#7d1022',
  pink: '#ff9a94',
  mint: '#5fd0b5',
} as const;

/** Each is dark enough to carry white text, and to stand out from a card in greyscale. */
const SEATS = [
  '#cf3f22',
  '#0b7f7a',
  '#2f63cf',
  '#8a45c4',
  '#3d8024',
  '#c62d7c',
  '#a85d00',
  '#14709e',
  '#6b7010',
  '#5149b8',
  '#8c4a35',
  '#566478',
];

export function seatColour(seat: number): string {
  return SEATS[(seat - 1) % SEATS.length] ?? COLOURS.softInk;
}
