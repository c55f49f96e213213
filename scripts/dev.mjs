// Runs the playground, and compiles and restarts it whenever the source changes.
import { spawn } from 'node:child_process';

const node = (args, env) => spawn(process.execPath, args, { stdio: 'inherit', env: { ...process.env, ...env } });
const children = [
  node(['node_modules/typescript/bin/tsc', '--watch', '--preserveWatchOutput']),
  // An empty token wins over the one in .env, so that a restart on every save never logs in to Discord.
  node(['--watch', '--enable-source-maps', 'dist/src/main.js'], { DISCORD_TOKEN: '' }),
];
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    for (const child of children) child.kill(signal);
  });
}
