import { defineConfig } from 'vitest/config';
import { fromSource } from './config/shared.mjs';

export default defineConfig({
  ...fromSource,
  test: {
    setupFiles: ['config/seed-properties.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    projects: [
      { extends: true, test: { name: 'unit', include: ['{src,games,apps,docs}/**/*.test.ts'], isolate: false } },
      { extends: true, test: { name: 'journeys', include: ['tests/**/*.test.ts'] } },
    ],
  },
});
