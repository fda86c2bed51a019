import { Session } from 'tamaya';
import { fly, takeOff } from 'tamaya/stages';
import { expect, test } from 'vitest';
import game from '../game.ts';
import { inPlay, onScreen } from '../rules/field.ts';

const { content } = new Session(game);
const waves = content.stages.flatMap(({ name, cues }) =>
  cues
    .filter(({ kind }) => kind === 'enemy')
    .map(({ tick, spawn }) => ({ at: `${name} ${tick / 60}`, ...content.spawns[spawn] })),
);

test('every enemy starts out of sight, comes within reach, and leaves', () => {
  const faulty = waves.filter(({ kind, flight }) => {
    const flyer = takeOff(flight);
    if (onScreen(flyer, kind.radius)) return true;
    let reached = false;
    while (flyer.age < 1500) {
      fly(flyer, flight, { x: 120, y: 276 });
      if (kind.ground) flyer.y += content.stage.scrollSpeed;
      reached ||= inPlay(flyer);
    }
    return !reached || onScreen(flyer);
  });
  expect(faulty.map(({ at, name }) => `${at} ${name}`)).toEqual([]);
});

test('every kind of enemy and every pattern is used', () => {
  expect(new Set(waves.map(({ name }) => name))).toEqual(new Set(Object.keys(game.content.enemies)));
  const attacks = content.bosses.flatMap(({ attacks }) => attacks);
  const fired = new Set([
    ...waves.map(({ fire }) => fire),
    ...attacks.flatMap(({ fire, limbs, tail }) => [fire, ...limbs, tail]),
  ]);
  expect(Object.keys(game.content.patterns).filter((name) => !fired.has(name))).toEqual([]);
});

test('every pair of limbs fires in some attack, so that it can be broken', () => {
  for (const { name, anatomy, attacks } of content.bosses) {
    expect(
      anatomy.limbs.every((_, pair) => attacks.some(({ limbs }) => limbs[pair])),
      name,
    ).toBe(true);
  }
});
