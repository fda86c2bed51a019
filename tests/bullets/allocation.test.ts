import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

/** Less than any object. The measuring itself takes a byte or so. */
const NOTHING_BYTES = 8;

test('moving, steering, testing and drawing bullets allocate nothing', () => {
  // Bundled, as a game is, and optimised on the main thread so that the machine's speed plays no part.
  const command = ['--no-concurrent-recompilation', 'scripts/run.mjs', 'tests/bullets/fixtures/allocation.ts'];
  const { plain, steered, oneObject, counts } = JSON.parse(
    execFileSync(process.execPath, command, { encoding: 'utf8' }),
  );
  expect(counts).toEqual([300, 100]);
  expect(oneObject).toBeGreaterThan(NOTHING_BYTES);
  expect(plain).toBeLessThan(NOTHING_BYTES);
  expect(steered).toBeLessThan(NOTHING_BYTES);
});
