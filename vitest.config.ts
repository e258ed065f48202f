import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@shared': fileURLToPath(new URL('shared', import.meta.url)) } },
  test: {
    include: ['tests/**/*.test.ts'],
    // The default leaves a core free, which on two cores doubles the run.
    maxWorkers: Math.min(availableParallelism(), 6),
    // Real windows on software GL, and real engines, are slow on a small machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
