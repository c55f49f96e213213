import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { World } from './world.js';

/** One world for a test file. After each test, Discord has refused nothing and the bot has logged no error. */
export function useWorld(options = {}) {
  const world = new World();
  beforeAll(() => world.open(options));
  afterEach(async () => {
    world.discord.faults.clear();
    await world.endGames();
    expect({ refusals: await world.takeRefusals(), errors: world.takeErrors() }).toEqual({ refusals: [], errors: [] });
  });
  afterAll(() => world.close());
  return world;
}
