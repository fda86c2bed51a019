import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Session } from '../sim/session.ts';
import { play } from '../testing/inputs.ts';
import { defineGame } from './game.ts';
import { picture } from './picture.ts';

const game = defineGame({
  id: 'test',
  screen: { width: 40, height: 40 },
  create: () => ({}),
  step(_, { pad, emit }) {
    if (pad.fire) emit('explosion', { x: 20, y: 20 });
    if (pad.bomb) emit('bomb');
    if (pad.up) emit('quake');
  },
  effects: { bomb: { ticks: 10, flash: 'white' }, quake: { ticks: 10, shake: 5 } },
  draw: (_, gfx) => gfx.rect(10, 10, 2, 2, 'green'),
});
const screenAfter = (script, options) => picture(game, play(new Session(game), script), options).pixels;

test('an effect shows, ends, and plays on while the rules stand still', () => {
  const blank = screenAfter('idle');
  expect(screenAfter('fire idle*5')).not.toEqual(blank);
  expect(screenAfter('fire', { extraTicks: 5 })).toEqual(screenAfter('fire idle*5'));
  expect(screenAfter('fire idle*40')).toEqual(blank);
});

test.each([
  ['fire', 'effects'],
  ['bomb', 'flash'],
  ['up', 'shake'],
])('what %s shows can be turned off with the %s option', (script, option) => {
  expect(screenAfter(script)).not.toEqual(screenAfter('idle'));
  expect(screenAfter(script, { [option]: false })).toEqual(screenAfter('idle'));
});

test('the screen never flashes more than three times in a second', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(30), { minLength: 8, maxLength: 12 }), (gaps) => {
      const session = play(new Session(game), gaps.map((gap) => `bomb idle*${gap}`).join(' '));
      const brightness = Array.from({ length: session.length }, (_, tick) => {
        session.seek(tick);
        return picture(game, session).pixels[0] & 255;
      });
      const flashes = brightness.flatMap((level, tick) => (level > brightness[tick - 1] ? [tick] : []));
      return flashes.length > 0 && flashes.slice(3).every((tick, index) => tick - flashes[index] >= 60);
    }),
    { numRuns: 20 },
  );
});
