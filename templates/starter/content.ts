// Every number that affects play. Change one and save: the game carries on from the same moment.
// Times are in ticks (60 a second), speeds in pixels a tick, and directions in degrees (0 is up, 90 is right).
import {
  aimed,
  changeSpeed,
  compilePatterns,
  fan,
  forever,
  pattern,
  ring,
  spiral,
  together,
  wait,
} from 'tamaya/patterns';

export const SCREEN = { width: 180, height: 240 };

export const CONTENT = {
  ship: { speed: 1.75, radius: 2, lives: 3, reloadTicks: 6, shotSpeed: 6, safeTicks: 120 },

  // Each kind has a sprite of the same name. It goes through its `attacks` as it loses health.
  enemies: {
    bat: { health: 2, radius: 7, score: 100, speed: 1, sway: 28, swayTicks: 140, attacks: ['dart'] },
    lantern: { health: 18, radius: 10, score: 500, speed: 0.4, sway: 6, swayTicks: 180, attacks: ['embers'] },
    fox: {
      health: 450,
      radius: 22,
      score: 10000,
      speed: 0.7,
      sway: 28,
      swayTicks: 720,
      attacks: ['claws', 'bloom', 'storm'],
    },
  },

  // Beating this kind wins the game.
  boss: { kind: 'fox', stopY: 58 },

  // From `tick`, `count` enemies come in at `x`, one every `gap` ticks.
  waves: [
    { tick: 30, kind: 'bat', x: 50, count: 5, gap: 18 },
    { tick: 190, kind: 'bat', x: 130, count: 5, gap: 18 },
    { tick: 340, kind: 'lantern', x: 90, count: 1, gap: 1 },
    { tick: 500, kind: 'bat', x: 40, count: 6, gap: 16 },
    { tick: 560, kind: 'bat', x: 140, count: 6, gap: 16 },
    { tick: 740, kind: 'lantern', x: 45, count: 2, gap: 240 },
    { tick: 800, kind: 'lantern', x: 135, count: 2, gap: 240 },
    { tick: 900, kind: 'bat', x: 90, count: 10, gap: 22 },
    { tick: 1500, kind: 'fox', x: 90, count: 1, gap: 1 },
  ],

  // A bullet with no sprite is drawn in its colour.
  bullets: {
    pink: { radius: 2, colour: '#ff4f9a' },
    ember: { radius: 2, colour: '#ff9a2e' },
    flame: { radius: 3, sprite: 'flame', facing: true },
  },
  shots: { spark: { radius: 3, sprite: 'spark' } },

  patterns: {
    dart: pattern(wait('30 + $rand * 50'), aimed({ speed: 1.4, style: 'pink' })),
    embers: pattern(wait(50), forever(ring(12, { speed: 0.9, style: 'ember' }), wait(100))),
    claws: pattern(
      wait(70),
      forever(fan(5, 70, { speed: 1.1, style: 'flame', stack: { count: 3, faster: 0.25 } }), wait(70)),
    ),
    bloom: together(
      pattern(wait(50), spiral({ arms: 5, turn: 7, every: 12, speed: 0.9, style: 'pink' })),
      pattern(wait(56), spiral({ arms: 5, turn: -7, every: 12, speed: 0.9, style: 'ember' })),
    ),
    storm: together(
      // These bullets have a script of their own: they burst out, hang in the air, and then drift on.
      pattern(
        wait(50),
        forever(
          ring(26, { speed: 2.4, style: 'ember', script: [changeSpeed(0.2, 30), wait(45), changeSpeed(1.1, 40)] }),
          wait(50),
        ),
      ),
      pattern(wait(90), forever(fan(3, 30, { speed: 1.6, style: 'flame' }), wait(75))),
    ),
  },
};

/** Turns the content as it is written into the form that the rules use. */
export function prepare(source: typeof CONTENT) {
  const stray = source.waves.find(({ kind }) => !(kind in source.enemies));
  if (stray) throw new Error(`A wave has the kind "${stray.kind}", which is not among the enemies.`);
  return { ...source, patterns: compilePatterns(source.patterns) };
}

export type Content = ReturnType<typeof prepare>;
export type Kind = keyof Content['enemies'];
