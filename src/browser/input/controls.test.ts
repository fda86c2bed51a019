import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toPad } from '../../sim/input.ts';
import { FIRE } from './bindings.ts';
import { Controls } from './controls.ts';

const connect = () => new Controls(() => false);
const fires = (controls, ticks) => Array.from({ length: ticks }, () => +toPad(controls.read(false)[0]).fire).join('');

test('a press and release between two ticks shows in exactly one', () => {
  const controls = connect();
  controls.set('key', FIRE);
  controls.set('key', 0);
  expect(fires(controls, 3)).toBe('100');
});

test('a release and press between two ticks is a new press', () => {
  const controls = connect();
  controls.set('key', FIRE);
  expect(fires(controls, 1)).toBe('1');
  controls.set('key', 0);
  controls.set('key', FIRE);
  expect(fires(controls, 3)).toBe('011');
});

test('a button is held for as long as any device holds it', () => {
  const controls = connect();
  controls.set('key', FIRE);
  expect(fires(controls, 1)).toBe('1');
  controls.set('pad', FIRE);
  controls.set('key', 0);
  expect(fires(controls, 2)).toBe('11');
});

test('autofire holds fire until the player does', () => {
  const controls = connect();
  expect(controls.read(true)[0]).toBe(FIRE);
  controls.set('key', FIRE);
  expect(controls.read(true)[0]).toBe(0);
});

test('drags of any size add up to the distance that the finger moved', () => {
  fc.assert(
    fc.property(fc.array(fc.double({ min: -90, max: 90, noNaN: true }), { maxLength: 20 }), (moves) => {
      const controls = connect();
      let gap = 0;
      for (const move of [...moves, ...Array(60).fill(0)]) {
        controls.drag.x += move;
        gap += move - toPad(controls.read(false)[0]).dragX;
      }
      expect(Math.abs(gap)).toBeLessThan(0.13);
    }),
  );
});
