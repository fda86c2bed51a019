import { afterEach, expect, test, vi } from 'vitest';
import { pollPads } from './gamepads.ts';

afterEach(() => vi.unstubAllGlobals());

const pad = (index, axes, pressed = [], mapping = '') => ({
  index,
  id: 'pad',
  mapping,
  axes,
  buttons: [0, 1, 2].map((at) => ({ pressed: pressed.includes(at) })),
});

/** Returns a function that polls once with the given pads, and lists what is then held as `seat:control`. */
function plugIn() {
  const held = new Set();
  const poll = pollPads((control, down, _fresh, seat) => held[down ? 'add' : 'delete'](`${seat}:${control}`));
  return (...pads) => {
    vi.stubGlobal('navigator', { getGamepads: () => pads });
    poll(0.5);
    return [...held];
  };
}

test('a stick counts as pressed beyond the dead zone', () => {
  const poll = plugIn();
  expect(poll(pad(0, [0.5, -0.5], [], 'standard'))).toEqual([]);
  expect(poll(pad(0, [0.51, -0.51], [], 'standard'))).toEqual(['0:Pad0+', '0:Pad1-']);
});

test('a pad keeps its seat while others come and go, and one that goes lets go', () => {
  const poll = plugIn();
  expect(poll(null, pad(1, [], [0]), null, pad(3, [], [1]))).toEqual(['0:Pad0', '1:Pad1']);
  expect(poll(null, null, null, pad(3, [], [1]))).toEqual(['1:Pad1']);
  expect(poll(null, null, pad(2, [], [2]), pad(3, [], [1]))).toEqual(['1:Pad1', '0:Pad2']);
});

test('a trigger that rests at -1 is pressed only while it is pulled', () => {
  const poll = plugIn();
  const held = [-1, -0.6, 0, 1, 0, -0.7, -1].map((value) => poll(pad(0, [value])).join());
  expect(held).toEqual(['', '', '', '0:Pad0+', '', '', '']);
});

test('a D-pad on an axis works both ways, even if it was held when the pad appeared', () => {
  const poll = plugIn();
  poll(pad(0, [-1]));
  for (let frame = 0; frame < 15; frame++) poll(pad(0, [0]));
  expect([poll(pad(0, [-1])), poll(pad(0, [1]))]).toEqual([['0:Pad0-'], ['0:Pad0+']]);
});

test('a hat switch is read as the D-pad', () => {
  const poll = plugIn();
  const held = [9 / 7, -1, -5 / 7, 1 / 7, 9 / 7].map((value) => poll(pad(0, [value])).join());
  expect(held).toEqual(['', '0:Pad12', '0:Pad12,0:Pad15', '0:Pad13', '']);
});
