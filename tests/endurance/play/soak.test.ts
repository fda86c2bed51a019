import { clamp, defineGame } from 'tamaya';
import { expect, test } from 'vitest';
import cavern from '../../../games/cavern/game.ts';
import swarm from '../../../games/swarm/game.ts';
import { LAWS } from './laws.ts';
import { Soak } from './soak.ts';

const sound = defineGame({
  id: 'dot',
  screen: { width: 16, height: 16 },
  create: () => ({ ship: { x: 8, y: 8 }, score: 0, fuel: 1 }),
  step({ ship }, { pad }) {
    ship.x = clamp(ship.x + pad.x, 0, 16);
  },
  draw: ({ ship }, gfx) => gfx.rect(ship.x, ship.y, 1, 1, 'white'),
});

/** The game, with a slip made after each tick. */
const slipping = (game, slip) => ({
  ...game,
  step(state, context) {
    game.step(state, context);
    slip(state, context);
  },
});

const soak = (game, laws) => () => new Soak(game, laws).run(1, 20_000);

test('a sound game passes', () => {
  expect(soak(sound)).not.toThrow();
});

let outside = 0;

test.each([
  ['an exception', slipping(sound, (state, { tick }) => tick === 500 && state.no.such), /Cannot read/],
  ['NaN', slipping(sound, (state) => Object.assign(state, { fuel: Number.NaN })), /state.fuel is NaN/],
  ['an event at NaN', slipping(sound, (_, { emit }) => emit('odd', { x: Number.NaN, y: 0 })), /events.* is NaN/],
  ['a player off the screen', slipping(sound, ({ ship }) => ship.y++), /off the screen/],
  ['dead controls', slipping(sound, ({ ship }) => Object.assign(ship, { x: 8 })), /controls do nothing/],
  [
    'a variable outside the state',
    slipping(sound, (state) => Object.assign(state, { fuel: outside++ })),
    /After a seek/,
  ],
  ['drawing that changes the state', { ...sound, draw: (state) => state.fuel++ }, /After drawing, state.fuel/],
  ['drawing that fails', { ...sound, draw: ({ ship }, gfx) => gfx.sprite('none', ship) }, /Unknown sprite/],
])('%s is found', (_, game, fault) => {
  expect(soak(game)).toThrow(fault);
});

test('a replay that does not verify is found', () => {
  const game = { ...sound, create: () => ({ ...sound.create(), score: outside++ }) };
  expect(soak(game)).toThrow('The replay does not verify');
});

test('a story that stands still is found', () => {
  expect(soak(sound, { progress: () => 'the start' })).toThrow('stuck at "the start"');
});

test('a ship in a wall of Cavern is found', () => {
  const sunk = slipping(cavern, ({ ship }, { tick }) => tick === 30 && Object.assign(ship, { y: 216 }));
  expect(soak(sunk, LAWS.cavern)).toThrow('in a wall');
});

test('a bullet of Swarm that is not a number is found', () => {
  const spoilt = slipping(swarm, ({ bullets }) => bullets.motion.fill(Number.NaN));
  expect(soak(spoilt, LAWS.swarm)).toThrow('A bullet is NaN');
});
