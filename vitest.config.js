import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

/** The browser's tests take as long as all the others, so they start first. */
class BrowserFirst extends BaseSequencer {
  async sort(files) {
    const isBrowser = ({ moduleId }) => Number(moduleId.endsWith('/browser.test.ts'));
    return (await super.sort(files)).sort((a, b) => isBrowser(b) - isBrowser(a));
  }
}

export default defineConfig({
  test: {
    sequence: { sequencer: BrowserFirst },
    // Most tests wait for another process, so even two cores keep two workers busy.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Limits on hanging, not speed targets: those live in the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
