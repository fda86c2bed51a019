// What each event looks and sounds like. `shot` and `explosion` are built in.
import { burst, type Effect, type Gfx, type Point, Random, type Sound, velocity } from 'tamaya';
import { SCREEN } from './content.ts';

const COLOURS = ['#7df9ff', '#ffe66d', '#9dff8a', '#c9a2ff'];

/** Two rings of sparks that fly out, droop and fade. `spent` runs from 0 to 1. */
function drawFirework(gfx: Gfx, { x, y }: Point, radius: number, spent: number, random: Random): void {
  const [outer, inner, turn] = [random.pick(COLOURS), random.pick(COLOURS), random.between(0, 360)];
  if (spent < 0 || spent >= 1) return;
  if (spent < 0.15) gfx.circle({ x, y, radius: radius * (0.15 - spent) }, 'white');
  const sparks = Math.round(radius / 2) * 2;
  for (let spark = 0; spark < sparks; spark++) {
    for (let tail = 0; tail < 6; tail++) {
      const then = spent * (1 - tail * 0.12);
      const reach = radius * (spark % 2 ? 0.6 : 1) * (1 - (1 - then) ** 4);
      const out = velocity(turn + (spark * 360) / sparks, reach);
      const size = tail === 0 && spent < 0.6 ? 2 : 1;
      const alpha = (1 - spent ** 2) * (1 - tail / 7);
      gfx.rect(x + out.x, y + out.y + then ** 2 * 8, size, size, spark % 2 ? inner : outer, alpha);
    }
  }
}

/** Fireworks all over the sky, for 180 ticks. */
export function drawFinale(gfx: Gfx, age: number): void {
  const random = new Random(3);
  for (let delay = 0; delay <= 120; delay += 12) {
    const at = { x: random.between(20, SCREEN.width - 20), y: random.between(30, 150) };
    drawFirework(gfx, at, random.between(30, 56), (age - delay) / 60, random);
  }
}

function firework(radius: number, ticks: number, shake: number): Effect {
  return { ticks, shake, draw: (gfx, at, age, random) => drawFirework(gfx, at, radius, age / ticks, random) };
}

export const effects: Record<string, Effect> = {
  firework: firework(22, 40, 0),
  bigFirework: firework(46, 60, 2),
  hit: burst({ radius: 6, ticks: 8, sparks: 3, puffs: 0, colours: ['white', 'cyan'] }),
  fizzle: burst({ radius: 5, ticks: 20, sparks: 3, puffs: 0, colours: ['white', 'yellow'] }),
  finale: { ticks: 180, shake: 3, flash: 'white', draw: (gfx, _at, age) => drawFinale(gfx, age) },
  points: {
    ticks: 30,
    draw: (gfx, { x, y, value }, age) =>
      gfx.text(value, { x, y: y - age / 3 }, { align: 'centre', alpha: 2 - age / 15 }),
  },
  warning: {
    ticks: 90,
    draw(gfx, _at, age) {
      gfx.rect(0, 106, SCREEN.width, 26, '#c0203c', age % 30 < 20 ? 0.6 : 0.35);
      gfx.text('WARNING', { x: SCREEN.width / 2, y: 112 }, { align: 'centre', scale: 2, shadow: '#401' });
    },
  },
};

// ZzFX parameters. The first six are volume, randomness of pitch, frequency, attack, sustain and release.
export const sounds: Record<string, Sound> = {
  hit: [0.15, 0.1, 420, 0, 0.01, 0.03, 1, 1, -6],
  firework: [0.7, 0.2, 160, 0, 0.02, 0.25, 4, 1, 0, 0, 0, 0, 0, 0, 0, 0.1, 0, 0.4, 0.04],
  bigFirework: [1.1, 0.1, 70, 0, 0.08, 0.6, 4, 1, 0, 0, 0, 0, 0, 0, 0, 0.2, 0, 0.5, 0.08],
  finale: [1, 0, 60, 0, 1.2, 1.2, 4, 1, 0, 0, 0, 0, 0.17, 0, 0, 0.2, 0, 0.5, 0.1, 0.5],
  warning: [0.5, 0, 330, 0.02, 1.1, 0.2, 2, 1, 0, 0, 110, 0.25, 0.5],
};
