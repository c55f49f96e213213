import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { World } from '../support/world.js';
import { simulateNight } from './night.js';
import { simulate } from './simulation.js';

const number = (usual) => ({ type: 'string', default: usual });
const { values } = parseArgs({ options: { games: number('10000'), nights: number('30'), seed: number('1') } });
const seed = Number(values.seed);
let failures = 0;
const totals = await simulate(seed, Number(values.games), (error) => {
  failures += 1;
  console.error(values.games === '1' ? error : error.message);
});

const nights = { nights: Number(values.nights), games: 0, faults: {} };
const dataDir = mkdtempSync(join(tmpdir(), 'letters-'));
const world = new World();
await world.open({ database: { dataDir } });
for (let night = seed; night < seed + nights.nights; night++) {
  try {
    const { games, faults } = await simulateNight(world, night);
    nights.games += games;
    for (const [fault, count] of Object.entries(faults)) nights.faults[fault] = (nights.faults[fault] ?? 0) + count;
  } catch (error) {
    failures += 1;
    console.error(`Night ${night}: ${error.message}`);
  }
}
await world.close();
rmSync(dataDir, { recursive: true });
console.log({ ...totals, nights, failures });
process.exit(failures > 0 ? 1 : 0);
