import fc from 'fast-check';
import { input, Session } from 'tamaya';
import { expect, test } from 'vitest';
import { Keyframes } from './keyframes.ts';
import { Simulation } from './simulation.ts';

/** Its state depends on every input, every fresh press and the random numbers. */
const rules = {
  id: 'walk',
  ticksPerSecond: 20,
  create: () => ({ score: 0, player: { x: 0, y: 0 }, trail: [] }),
  step(state, { pad, pads, random, emit, finish }) {
    state.player.x += pad.x + pads[1].dragX;
    state.player.y += random.next();
    if (pad.pressed.fire) state.trail.push({ score: ++state.score });
    if (random.chance(0.1)) emit('hit', state.player);
    if (pad.bomb) finish('lost');
  },
};

const pad = fc.constantFrom(0, input(['left']), input(['right', 'fire']), input(['fire'], 3.25, -1));
const ticks = fc.nat(200);
const move = fc.oneof(
  fc.record({ advance: ticks, first: pad, second: pad }),
  fc.record({ seek: fc.integer({ min: -5, max: 700 }) }),
  fc.record({ fork: fc.constant(true) }),
);

function held(session, bits, count) {
  for (let tick = 0; tick < count; tick++) session.advance(bits);
  return session;
}

test('after any advances, seeks and forks, a session is where straight play of its inputs would be', () => {
  fc.assert(
    fc.property(fc.nat(), fc.array(move, { maxLength: 12 }), (seed, moves) => {
      let session = new Session(rules, { seed });
      let [recorded, tick] = [[], 0];
      for (const { advance = 0, first, second, seek, fork } of moves) {
        if (advance > 0 || fork) recorded = recorded.slice(0, tick);
        if (fork) session = session.fork();
        for (let count = 0; count < advance; count++) {
          session.advance(first, second);
          tick = recorded.push([first, second]);
        }
        if (seek !== undefined) {
          session.seek(seek);
          tick = Math.max(0, Math.min(seek, recorded.length));
        }
        const straight = new Session(rules, { seed });
        for (const both of recorded.slice(0, tick)) straight.advance(...both);
        expect(session.length).toBe(recorded.length);
        expect(session.snapshot()).toEqual(straight.snapshot());
        expect(session.toReplay()).toEqual(straight.toReplay());
      }
    }),
    { numRuns: 60 },
  );
});

test('a fork and its parent leave each other alone', () => {
  const parent = held(new Session(rules), input(['right']), 300);
  const whole = parent.toReplay();
  parent.seek(130);
  const fork = held(parent.fork(), input(['left']), 200);
  parent.seek(300);
  expect(parent.toReplay()).toEqual(whole);
  fork.seek(250);
  expect(fork.summary().player.x).toBe(130 - 120);
});

test('a run that has ended records no more, and can be taken over before its end', () => {
  const session = held(held(new Session(rules), 0, 99), input(['bomb']), 50);
  expect([session.length, session.outcome]).toEqual([100, 'lost']);
  session.seek(99);
  expect(held(session, 0, 50).summary()).toMatchObject({ tick: 149, outcome: 'playing' });
});

test('a seek in an indexed replay plays less than 60 ticks', () => {
  let steps = 0;
  const counted = { ...rules, step: () => steps++ };
  const session = new Session(counted, held(new Session(counted), 0, 5000).toReplay());
  session.seek(Infinity);
  for (const tick of [4999, 59, 3000, 0, 4079]) {
    steps = 0;
    session.seek(tick);
    expect(session.tick).toBe(tick);
    expect(steps).toBeLessThan(60);
  }
});

test('the checksum follows each part of the summary and the random state, and nothing else', () => {
  const sumAfter = (change) => {
    const session = new Session({ ...rules, step: change });
    return held(session, 0, 1).checksum();
  };
  const changes = [
    () => {},
    (state) => state.score++,
    (state) => Object.assign(state, { lives: 2 }),
    (state) => Object.assign(state.player, { x: 0.001 }),
    (state) => Object.assign(state.player, { y: 0.001 }),
    (_, { random }) => random.next(),
  ];
  expect(new Set(changes.map(sumAfter)).size).toBe(changes.length);
  expect(sumAfter((state) => state.trail.push({}))).toBe(sumAfter(() => {}));
});

test('an hour of keyframes stays within 48 MB, and closest together where the state is heaviest', () => {
  const start = new Simulation(rules).snapshot();
  const [light, heavy] = [new Uint8Array(20_000), new Uint8Array(200_000)];
  const keyframes = new Keyframes();
  const ticks = Array.from({ length: 3600 }, (_, second) => second * 60);
  for (const tick of ticks) keyframes.add({ ...start, tick, state: tick % 36_000 < 3600 ? heavy : light });
  const kept = [...new Set(ticks.map((tick) => keyframes.before(tick)))];
  const longestGap = (state) =>
    Math.max(...kept.slice(1).map(({ tick }, at) => (kept[at].state === state ? tick - kept[at].tick : 0)));
  expect(kept.reduce((bytes, { state }) => bytes + state.length, 0)).toBeLessThan(48e6);
  expect(longestGap(heavy)).toBeLessThanOrEqual(240);
  expect(longestGap(light)).toBeLessThanOrEqual(600);
});
