import { expect, test } from 'vitest';
import { forbidInexact } from './inexact.ts';
import { syncTest } from './sync.ts';
import { findUnsafeState } from './unsafe-state.ts';

const game = (step) => ({ id: 'test', create: () => ({ rocks: [{ x: 0 }, { x: 0 }] }), step });

test('the sync test passes a game that keeps to its state', () => {
  const honest = game(({ rocks }, { random, pad }) => rocks.push({ x: random.next() + pad.x }));
  expect(() => syncTest(honest, 'left*20 right*20')).not.toThrow();
});

test('it catches a module variable, and names the tick and the field', () => {
  let spawned = 0;
  const forgetful = game(({ rocks }, { tick }) => {
    if (tick === 10) rocks[1].x = ++spawned;
  });
  expect(() => syncTest(forgetful, 'idle*30')).toThrow(/^Tick 10 .*: state\.rocks\[1\]\.x was 1, then 2\./);
});

test('it catches Math.random in create', () => {
  const unseeded = { ...game(() => {}), create: () => ({ x: Math.random() }) };
  expect(() => syncTest(unseeded, 'idle')).toThrow(/^Tick 0 .*state\.x was/);
});

const shared = { x: 1 };
test.each([
  [{ boss: { attack() {} } }, 'state.boss.attack is a function'],
  [{ seen: new Set() }, 'state.seen is a Set'],
  [{ things: [new (class Rock {})()] }, 'state.things[0] is a Rock'],
  [{ script: (function* () {})() }, 'state.script is a Generator'],
  [{ rocks: [shared], target: shared }, 'state.target is the same object as state.rocks[0]'],
  [{ ship: { x: 0 / 0 } }, 'state.ship.x is NaN'],
])('state that a snapshot would spoil is named: %#', (state, message) => {
  expect(findUnsafeState(state)).toContain(message);
});

test('typed arrays, pools and shared frozen content are safe', () => {
  const kind = Object.freeze({ speed: 2 });
  expect(findUnsafeState({ a: kind, b: kind, cells: new Uint8Array(2), pool: { clone() {} } })).toBeUndefined();
});

test('inexact maths throws with advice, and is put back afterwards', () => {
  expect(() => forbidInexact(() => Math.random())).toThrow(/random\.between/);
  expect(() => forbidInexact(() => Math.sin(1))).toThrow(/Import sin/);
  expect(Math.sin(0)).toBe(0);
});
