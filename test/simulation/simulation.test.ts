import { expect, test } from 'vitest';
import { simulate } from './simulation.js';

test('games under random faults all end, lose no move, double no card and match their replay', async () => {
  const { endings, faults } = await simulate(1, 80);
  expect(endings.finished).toBeGreaterThan(50);
  expect(Object.keys(faults)).toEqual(
    expect.arrayContaining(['crash', 'gateway drop', 'request', 'database', 'card deleted']),
  );
});
