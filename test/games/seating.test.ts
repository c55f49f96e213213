import { expect, test } from 'vitest';
import { Game } from '../support/game.js';

const newcomer = (player) => ({ type: 'join', player, name: player, ticks: 0 });

test.each([
  ['happy', 'ABCDEFGHIJKL'],
  ['speed', 'ABCDEFGH'],
])('a full %s table takes nobody more', (name, players) => {
  expect(new Game(name, players).try(newcomer('Z'))).toBe('table-full');
});

test('only the host starts, with company, and the next person hosts if they leave', () => {
  const game = new Game('happy', 'AB', { start: false });
  expect(game.try({ type: 'start', player: 'B' })).toBe('host-only');
  game.act('A', 'leave');
  expect(game.try({ type: 'start', player: 'B' })).toBe('too-few');
  game.act('B', 'leave');
  expect(game.match.ending).toBe('deserted');
});

test('a lobby closes 5 minutes after the last player joined', () => {
  const game = new Game('speed', 'AB', { start: false });
  game.now = 200_000;
  game.do({ type: 'join', player: 'C', name: 'C', ticks: 0 });
  game.timeout();
  expect([game.now, game.match.ending]).toEqual([500_000, 'unstarted']);
});

test('a latecomer plays from the next round', () => {
  const game = new Game('happy', 'AB');
  game.do(newcomer('C'));
  expect(game.say('C', 'otter')).toBe('not-playing');
  game.skipTo('writing');
  expect(game.say('C', 'otter')).toBeUndefined();
});

test('after two silent rounds a player is not waited for, until they act', () => {
  const game = new Game('happy', 'ABC');
  for (const _ of [1, 2]) {
    game.act('AB', 'pass');
    expect(game.match.phase).toBe('writing');
    game.skipTo('writing');
  }
  game.act('AB', 'pass');
  expect(game.match.phase).toBe('reveal');
  game.act('CA', 'all-good');
  game.act('B', 'all-good');
  game.act('AB', 'pass');
  expect(game.match).toMatchObject({ round: 4, phase: 'writing' });
});

test.each(['happy', 'speed'])('a %s game in which only computers play ends unscored', (name) => {
  const game = new Game(name, 'A', { computers: ['easy'] });
  while (!game.match.ending) game.timeout();
  expect(game.match).toMatchObject({ round: 2, ending: 'deserted' });
});

test('the host ends a game alone in round 1 only, a moderator always, and others by a majority', () => {
  const end = (game, player, moderator = false) => game.try({ type: 'end', player, moderator }) ?? game.match.ending;
  const inRoundTwo = () => {
    const game = new Game('happy', 'ABCD');
    game.skipTo('writing');
    return game;
  };
  expect(end(new Game('happy', 'AB'), 'A')).toBe('stopped');
  expect(end(inRoundTwo(), 'Z', true)).toBe('stopped');
  const game = inRoundTwo();
  expect([...'ZAABC'].map((player) => end(game, player))).toEqual([
    'not-seated',
    null,
    'already-asked',
    null,
    'stopped',
  ]);
});

test('a relaxed pace makes timers half as long again', () => {
  expect(new Game('happy', 'AB', { pace: 1.5 }).secondsLeft).toBe(105);
});

test('asking to end a game lapses after two more rounds', () => {
  const game = new Game('happy', 'ABC');
  game.act('B', 'end');
  const asking = [2, 3, 4].map(() => {
    game.act('ABC', 'pass');
    game.timeout();
    return game.match.askedToEnd.length;
  });
  expect(asking).toEqual([1, 1, 0]);
});
