import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Wire tests mostly wait, so more workers than cores finish sooner.
    maxWorkers: 3,
    // Loading discord.js and PGlite again for each file would take a third of the run.
    isolate: false,
  },
});
