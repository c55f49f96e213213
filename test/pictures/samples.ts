export const NAMES = [
  'Amélie',
  'Bob',
  'Maximilian von Hohenzollern-Sigm',
  'Robin',
  '🎉 Zoë 🦄',
  '山田太郎',
  'Дмитрий',
  'Nguyễn Thị Ánh',
  '𝓛𝓾𝓷𝓪',
  'Αλέξης',
  'WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW',
  'محمد',
];
const GRIDS = ['EARTNOSILEACRUTE', 'WHKCAEMRODIGTNBA', 'PEALISONTGEDAHRU'];
const WORDS = ['otter', 'hippopotamus', 'écureuil', undefined, 'rouge à lèvres'];

export const portrait = (index) => ({ name: NAMES[index], seat: index + 1, computer: index % 7 === 3 });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export function boards(count, reveal = false) {
  const board = (index) => {
    const word = reveal ? WORDS[index % WORDS.length] : undefined;
    const line = times(4, (at) => (index % 2 ? at * 4 + (index % 3) : (index % 4) * 4 + at));
    const markOf = (at) => {
      if ((at * 7 + index * 3) % 10 < 3) return 'token';
      return word && line.includes(at) && at !== line[1] ? 'ring' : 'open';
    };
    const master = index % 3 === 1;
    return {
      player: portrait(index),
      caption: master ? 'Maître 2 · Grille 2/2' : 'Level 3 · Grid 1/2',
      squares: [...GRIDS[index % 3]].map((letter, at) => ({ letter, mark: markOf(at), tile: master && at < 4 })),
      ...(word && { line }),
    };
  };
  return { kind: 'boards', boards: times(count, board) };
}

export function treasure(count, word) {
  const stoneAt = (order) => ['pearl', 'nugget', 'ruby'][Math.floor(order / 5)];
  const tiles = [...word].map((letter, at) => {
    const order = (at * 7 + 3) % word.length;
    return order === word.length - 1
      ? { letter }
      : { letter, seat: ((at * at + (at >> 1)) % count) + 1, stone: stoneAt(order) };
  });
  const haul = (index) => {
    const maluses = [...['', 'W', 'KZ', '', 'BDFGHJKMPQVWXYZ'][index % 5]];
    const won = tiles.filter((tile) => tile.seat === index + 1).map((tile) => tile.stone);
    return {
      player: portrait(index),
      stones: won.map((stone, at) => ({ stone, lost: at >= won.length - maluses.length })),
      maluses,
      points: `${Math.max(0, 12 - index * 3)} pts`,
      winner: index === 0,
    };
  };
  const legend = { pearl: 'Pearl 1', nugget: 'Nugget 2', ruby: 'Ruby 3', malus: 'Malus' };
  return { kind: 'treasure', tiles, players: times(count, haul), legend };
}

export function standings(ranks) {
  const rows = ranks.map((rank, index) => ({
    player: portrait((index + 2) % 12),
    rank,
    score: rank === 1 ? '4 treasures' : `${rank} cases restantes`,
    winner: rank === 1,
  }));
  return { kind: 'standings', title: 'Final standings', rows };
}

export function profile(ticks, name = 'Amélie') {
  const figures = [
    { label: 'Games', value: '128' },
    { label: 'Wins', value: '47' },
    { label: 'Rating', value: '1,240' },
    { label: 'Best streak', value: '5' },
  ];
  const stones = ['pearl', 'nugget', 'ruby', 'malus'].map((icon) => ({ label: icon, value: '312', icon }));
  return {
    kind: 'profile',
    name,
    fallbackName: 'Player',
    rank: ticks < 6 ? `Level ${ticks + 1}` : 'Master 3',
    honour: { title: 'Honour Board', ticks, levelsLabel: 'Levels', masterLabel: 'Master' },
    panels: [
      { title: 'Happy Letters', figures: [...figures, { label: 'Meilleur mot', value: 'HIPPOPOTAME' }] },
      { title: 'Speed Letters', figures: [...figures, ...stones] },
    ],
  };
}
