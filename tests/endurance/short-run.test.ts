import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { root } from '../../config/shared.mjs';

function endurance(words) {
  const command = ['scripts/run.mjs', 'tests/endurance/main.ts', ...words.split(' ')];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { cwd: root, encoding: 'utf8' });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

test('random play and mutated files show no fault', () => {
  const report = endurance('play readers --share 0.003');
  expect(report).toMatch(/swarm: [\d,]{6} ticks/);
  expect(report).toMatch(/content in links: [1-9]\d* used and [1-9]\d* refused/);
}, 300_000);

test('playing, watching and editing in a browser leave nothing behind', () => {
  expect(endurance('browser --share 0 --only cavern')).toMatch(/Round 3: [\d,]+ KB of heap/);
}, 300_000);
