// Preloaded into a bot's process. The file named by HOST_FAULT says what is wrong with its machine now.
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');

const { readFileSync, statfsSync, writeSync } = fs;
const { now } = Date;
let fault = '';
process.on('SIGUSR2', () => {
  fault = readFileSync(process.env.HOST_FAULT, 'utf8');
  console.error(`Host fault: ${fault}.`);
});

Date.now = () => now() - (fault === 'clock back' ? 3_600_000 : 0);
fs.statfsSync = (path) => ({ ...statfsSync(path), ...(fault.includes('full') && { bavail: 0 }) });
fs.writeSync = (descriptor, ...rest) => {
  if (fault !== 'quite full' || descriptor <= 2) return writeSync(descriptor, ...rest);
  throw Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC' });
};
syncBuiltinESMExports();
