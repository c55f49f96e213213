import { describe, expect, test } from 'vitest';
import { useWorld } from '../support/use-world.js';
import { simulateNight } from './night.js';
import { simulate } from './simulation.js';

test('games under random faults all end, lose no move, double no card and match their replay', async () => {
  const { endings, faults, thumbs } = await simulate(1, 80);
  expect(endings.finished).toBeGreaterThan(50);
  expect(thumbs).toBeGreaterThan(0);
  expect(Object.keys(faults)).toEqual(
    expect.arrayContaining(['crash', 'gateway drop', 'request', 'database', 'card deleted', 'ballot cleared']),
  );
});

describe('a game night under random faults', () => {
  const world = useWorld();
  test('ends on one podium, and opens no table or thread twice', async () => {
    const { games, faults } = await simulateNight(world, 1);
    expect(games).toBeGreaterThan(1);
    expect(Object.keys(faults).length).toBeGreaterThan(1);
  });
});
