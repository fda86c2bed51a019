import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Clock } from './clock.ts';

function ticksByFrame(hertz, { seconds = 10, rate = 60, start = 0, round = (ms) => ms } = {}) {
  const clock = new Clock();
  clock.ticksDue(round(start), rate);
  const stamp = (frame) => round(start + (frame * 1000) / hertz);
  return Array.from({ length: Math.round(seconds * hertz) }, (_, frame) => clock.ticksDue(stamp(frame + 1), rate));
}
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const starts = fc.double({ min: 0, max: 1e6, noNaN: true });

test('ten seconds give ten seconds of ticks, give or take one, at any refresh rate and tick rate', () => {
  const hertz = fc.oneof(fc.constantFrom(30, 60, 75, 120, 144, 240), fc.integer({ min: 20, max: 360 }));
  fc.assert(
    fc.property(hertz, fc.constantFrom(20, 30, 33, 60), starts, fc.boolean(), (refresh, rate, start, coarse) => {
      const ticks = ticksByFrame(refresh, { rate, start, round: coarse ? Math.floor : undefined });
      expect(Math.abs(sum(ticks) - rate * 10)).toBeLessThanOrEqual(1);
    }),
    { numRuns: 500 },
  );
});

test.each([59.94, 60, 60.05])('at %d Hz with whole milliseconds, frames never alternate between 0 and 2', (hertz) => {
  fc.assert(
    fc.property(starts, (start) => {
      const uneven = ticksByFrame(hertz, { seconds: 60, start, round: Math.floor }).filter((ticks) => ticks !== 1);
      expect(uneven.length).toBeLessThanOrEqual(Math.ceil(Math.abs(hertz - 60) * 60));
      expect(new Set(uneven).size).toBeLessThanOrEqual(1);
    }),
    { numRuns: 30 },
  );
});

test('at 120 Hz with whole milliseconds, every other frame has a tick', () => {
  expect(ticksByFrame(120, { round: Math.floor }).join('')).toBe('01'.repeat(600));
});

test('after a gap of five seconds only a few ticks run', () => {
  const clock = new Clock();
  clock.ticksDue(0, 60);
  expect([clock.ticksDue(5000, 60), clock.ticksDue(5016.7, 60)]).toEqual([5, 1]);
});
