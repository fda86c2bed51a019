import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { atan2, distance } from '../sim/maths.ts';
import { compilePattern } from './compiler/compile.ts';
import { Trace } from './trace.ts';

const folder = `${process.env.TAMAYA_TEST_DATA}/bulletml`;
const present = existsSync(`${folder}/expected.json`);
const { files = [] } = present ? JSON.parse(readFileSync(`${folder}/expected.json`, 'utf8')) : {};
const load = (file) => compilePattern(readFileSync(`${folder}/${file}`, 'utf8'), file);
const near = (number) => (number === null ? null : expect.closeTo(number, 2));

describe.skipIf(!present)('published patterns', () => {
  test('each matches what libbulletml does', () => {
    expect(files.length).toBeGreaterThan(100);
    for (const { file, ticks } of files) {
      const trace = new Trace(load(file));
      for (const { tick, fired, live, meanX, meanY, meanDist, emitter } of ticks) {
        const points = trace.runTo(tick).positions();
        const mean = (of) => (points.length ? points.reduce((sum, point) => sum + of(point), 0) / points.length : null);
        const { x, y, status } = trace.emitters[0];
        expect(
          {
            counts: [trace.bullets.fired, points.length],
            means: [mean(([x]) => x), mean(([, y]) => y), mean(([x, y]) => distance({ x, y }, { x: 120, y: 80 }))],
            emitter: status === 'vanished' ? null : [x, y],
          },
          `${file} at tick ${tick}`,
        ).toEqual({
          counts: [fired, live],
          means: [meanX, meanY, meanDist].map(near),
          emitter: emitter?.map(near) ?? null,
        });
      }
    }
  });

  test('each fires its first bullets in the same ticks and order, and the same way', () => {
    for (const { file, first } of files) {
      const trace = new Trace(load(file));
      for (const [order, { tick, direction, speed }] of first.entries()) {
        const { fired, count, motion } = trace.runTo(tick).bullets;
        const at = (count - (fired - order)) * 4;
        const [dx, dy] = [motion[at + 2] / speed, motion[at + 3] / speed];
        expect(Math.hypot(motion[at + 2], motion[at + 3]), file).toBeCloseTo(Math.abs(speed), 3);
        if (speed !== 0) expect((atan2(dx, -dy) - direction + 900) % 360, file).toBeCloseTo(180, 3);
      }
    }
  });

  test.each([
    'samples/G_DARIUS_homing_laser.xml',
    'samples/Progear_round_2_boss_struggling.xml',
    'python-bulletml/normal/threefire.xml',
  ])('%s is plain BulletML, and runs', (file) => {
    expect(new Trace(load(file)).runTo(300).bullets.fired).toBeGreaterThan(0);
  });

  test.each([
    ['go-bulletml/ring.xml', '$direction'],
    ['go-bulletml/sine-curve.xml', /sin\(\)|\$loop\.index|\$direction/],
    ['python-bulletml/normal/threefire-offset.xml', '<py:'],
    ['python-bulletml/normal/twofire-if.xml', '<py:if>'],
    ['python-bulletml/popcorn/towards.xml', '<py:if>'],
  ])('%s is refused for its extension', (file, name) => {
    expect(() => load(file)).toThrow(name);
  });
});
