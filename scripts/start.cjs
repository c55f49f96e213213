#!/usr/bin/env node
// The entry point of `node .`, `npm start` and `letters-bot`. Its syntax is old, so that an old Node can say what is wrong.
// biome-ignore-start lint/style/useNodejsImportProtocol: Node 12 lacks it.
const { existsSync } = require('fs');
const { join } = require('path');
// biome-ignore-end lint/style/useNodejsImportProtocol: Node 12 lacks it.
const { engines } = require('../package.json');

const needed = engines.node.replace('>=', '');
if (process.versions.node.localeCompare(needed, 'en', { numeric: true }) < 0) {
  console.error(
    `letters-bot needs Node ${needed} or later, and this is ${process.versions.node}: install a newer one, or pick it in your host's panel.`,
  );
  process.exit(1);
}

const isCheckout = existsSync(join(__dirname, 'ready.mjs'));
Promise.resolve(isCheckout && import('./ready.mjs')).then(() => import('../dist/src/main.js'));
