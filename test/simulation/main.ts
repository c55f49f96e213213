import { parseArgs } from 'node:util';
import { simulate } from './simulation.js';

const { values } = parseArgs({
  options: { games: { type: 'string', default: '10000' }, seed: { type: 'string', default: '1' } },
});
let failures = 0;
const totals = await simulate(Number(values.seed), Number(values.games), (error) => {
  failures += 1;
  console.error(values.games === '1' ? error : error.message);
});
console.log({ ...totals, failures });
process.exitCode = failures > 0 ? 1 : 0;
