import { clamp, defineGame, input, removeWhere, Session, touches } from 'tamaya';
import { solve, solveInSteps } from 'tamaya/autopilot';
import { verifyReplay } from 'tamaya/replay';
import { describe, expect, test } from 'vitest';

const base = { screen: { width: 160, height: 200 }, draw() {} };

/** A maker's first game: no hints, no score, and won by lasting. */
const meteors = defineGame({
  ...base,
  id: 'meteors',
  create: () => ({ ship: { x: 80, y: 180, radius: 2 }, rocks: [] }),
  step({ ship, rocks }, { tick, pad, random, finish }) {
    ship.x = clamp(ship.x + pad.x * 2, 0, 160);
    if (tick % 4 === 0) rocks.push({ x: random.between(0, 160), y: 100, radius: 8 });
    for (const rock of rocks) rock.y += 1.5;
    removeWhere(rocks, (rock) => rock.y > 208);
    if (rocks.some((rock) => touches(rock, ship))) finish('lost');
    else if (tick === 600) finish('won');
  },
});

/** A corridor that forks at tick 100. The side that looks better is walled off at `wallTick`. */
const fork = (content) =>
  defineGame({
    ...base,
    id: 'fork',
    content: { wallTick: 400, bothBlocked: false, ...content },
    create: () => ({ player: { x: 0, y: 0 } }),
    step({ player }, { tick, pad, content, finish }) {
      player.y = clamp(player.y + pad.y, -40, 40);
      const walled = tick === content.wallTick && (player.y < 0 || content.bothBlocked);
      if (walled || (tick >= 100 && Math.abs(player.y) < 10)) finish('lost');
      if (tick === content.wallTick + 50) finish('won');
    },
    autopilot: { actions: [0, input(['up']), input(['down'])], progress: ({ player }) => -player.y },
  });

describe('a game with no hints', () => {
  test('is won, by an ordinary replay', () => {
    const { solved, deaths, replay } = solve(meteors, { seed: 7 });
    expect({ solved, deaths }).toEqual({ solved: true, deaths: 0 });
    expect(verifyReplay(meteors, replay)).toMatchObject({ ok: true, summary: { outcome: 'won', tick: 600 } });
    const idle = new Session(meteors, { seed: 7, inputs: replay.inputs.map(() => 0) });
    idle.seek(600);
    expect(idle.outcome).toBe('lost');
  });

  test('loses only the lives that it must', () => {
    const toll = defineGame({
      ...base,
      id: 'toll',
      create: () => ({ lives: 3 }),
      step(state, { tick, pad, finish }) {
        if (tick === 20 || (tick === 40 && !pad.up)) state.lives--;
        if (tick === 60) finish('won');
      },
    });
    expect(solve(toll)).toMatchObject({ solved: true, deaths: 1 });
  });

  test('is won when that takes aimed presses whose points come later', () => {
    const gallery = defineGame({
      ...base,
      id: 'gallery',
      create: () => ({ score: 0, ship: { x: 0, y: 0 }, targets: [30, 150, 90], shots: [] }),
      step(state, { pad, tick, finish }) {
        state.ship.x = clamp(state.ship.x + pad.x * 2, 0, 160);
        if (pad.pressed.fire && state.shots.length < 2) state.shots.push({ x: state.ship.x, lands: tick + 30 });
        const landed = state.shots[0]?.lands === tick && state.shots.shift();
        if (landed) removeWhere(state.targets, (x) => Math.abs(x - landed.x) < 7);
        state.score = 3 - state.targets.length;
        if (state.score === 3) finish('won');
      },
    });
    expect(solve(gallery).replay.result).toMatchObject({ outcome: 'won', score: 3 });
  });
});

test('a wrong turn is mended however long ago it was taken', () => {
  for (const wallTick of [130, 400, 2500]) expect(solve(fork({ wallTick })).solved).toBe(true);
});

test('easy going costs one try of each action', () => {
  const easy = { ...fork(), autopilot: { ...fork().autopilot, progress: ({ player }, { tick }) => player.y + tick } };
  const { solved, simulated, replay } = solve(easy);
  expect(solved).toBe(true);
  expect(simulated).toBeLessThanOrEqual(replay.result.tick * 4);
});

test('with no way through, it gives the furthest route', () => {
  const { solved, replay } = solve(fork({ bothBlocked: true }));
  expect(solved).toBe(false);
  expect(replay.result).toMatchObject({ tick: 399, outcome: 'playing' });
});

test('it stops at its budget', () => {
  const { solved, simulated, replay } = solve(meteors, { budget: 2000 });
  expect(solved).toBe(false);
  expect(simulated).toBeLessThan(3000);
  expect(replay.result.tick).toBeGreaterThan(50);
});

test('a human holds each decision for 6 ticks and is given a margin', () => {
  const margins = new Set();
  const progress = ({ player }, { margin }) => margins.add(margin) && -player.y;
  const { solved, replay } = solve({ ...fork(), autopilot: { ...fork().autopilot, progress } }, { human: true });
  const inputs = replay.inputs.filter((_, index) => index % 2 === 0);
  expect(solved).toBe(true);
  expect([...margins]).toEqual([2]);
  expect(inputs).toEqual(inputs.map((_, tick) => inputs[tick - (tick % 6)]));
});

test('stepping reports progress and finds the same solution', () => {
  const steps = solveInSteps(meteors);
  const ticks = [];
  let step = steps.next();
  for (; !step.done; step = steps.next()) ticks.push(step.value.tick);
  expect(ticks.at(-1)).toBeGreaterThan(590);
  expect(ticks).toEqual(ticks.toSorted((a, b) => a - b));
  expect(step.value).toEqual(solve(meteors));
});
