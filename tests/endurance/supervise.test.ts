import { expect, test } from 'vitest';
import { supervise } from './supervise.ts';

test.each([
  ['a hang', 'for (;;);', 0.2, /^The work: still running/],
  [
    'running out of memory',
    'for (const all = []; ; ) all.push(Array(1e5).fill(0));',
    100,
    /^The work: .*out of memory/,
  ],
  ['a crash', 'null.field;', 100, /^The work: TypeError/],
])('%s is blamed on the work in hand', async (_, code, seconds, fault) => {
  const script = `import { parentPort } from 'node:worker_threads'; parentPort.postMessage(['begin', 'The work']); ${code}`;
  const module = new URL(`data:text/javascript,${encodeURIComponent(script)}`);
  const faults = [];
  await supervise(module, {}, { seconds, heapMegabytes: 32 }, { fault: (line) => faults.push(line) });
  expect(faults).toEqual([expect.stringMatching(fault)]);
});
