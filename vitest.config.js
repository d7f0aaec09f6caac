import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Limits on hanging, not speed targets: those live in the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
