import { type Bitmap, cos, sin } from 'tamaya';
import { hash, noise, paint, paintedLater, ramp, shade } from './shading.ts';

const FLAME = ['#2a1c30', '#54303c', '#a82830', '#f05a24', '#ffa030', '#ffe468', '#fff'];
const BLAST_FRAMES = 14;
const BLAST_FRAME_TICKS = 3;

/** Balls of fire, each lit from the top left, that swell, cool into smoke and break up. */
function blastFrame(size: number, spent: number): Bitmap {
  const inks = ramp(FLAME);
  const swell = 1 - (1 - spent) * (1 - spent) * (1 - spent);
  const balls = Array.from({ length: 11 }, (_, ball) => {
    const out = size * 0.27 * swell * (ball < 7 ? 1 : 0.45) * (0.7 + 0.4 * hash(ball, size));
    const radius = size * (0.1 + 0.1 * swell) * (0.75 + 0.4 * hash(ball, 3));
    return { x: size / 2 + sin(ball * 103) * out, y: size / 2 + cos(ball * 103) * out, radius };
  }).reverse();
  return paint(size, size, (x, y) => {
    const grain = noise(x / 3.5, y / 3.5 + spent * 3);
    for (const [order, ball] of balls.entries()) {
      const [u, v] = [(x - ball.x) / ball.radius, (y - ball.y) / ball.radius];
      const bulge = 1 - u * u - v * v;
      if (bulge < 0 || grain * 0.7 + bulge * 0.3 < (spent - 0.55) * 1.9) continue;
      return shade(inks, 5.9 - spent * 7 + bulge * 1.7 - (u + v) * 0.55 + grain - order * 0.08);
    }
    return 0;
  });
}

const blast = (size: number) =>
  paintedLater(
    () => Array.from({ length: BLAST_FRAMES }, (_, frame) => blastFrame(size, (frame + 0.6) / BLAST_FRAMES)),
    BLAST_FRAME_TICKS,
  );

export const BLASTS = { small: blast(20), medium: blast(40), large: blast(60) };
export const BLAST_TICKS = BLAST_FRAMES * BLAST_FRAME_TICKS;

/** The centre of the fireball's head, which is the only part that kills, from its sprite's top left. */
export const FIREBALL_HEAD = { x: 7, y: 7 };

export const fireball = paintedLater(() => {
  const inks = ramp(FLAME);
  const frame = (time: number) =>
    paint(44, 14, (x, y) => {
      const [u, v] = [x + 0.5 - FIREBALL_HEAD.x, y + 0.5 - FIREBALL_HEAD.y];
      const head = 1 - (u * u + v * v) / 36;
      if (head > 0) return shade(inks, 3.7 + head * 3 - u * 0.08);
      const tail = u < 0 ? -1 : 0.65 - u / 40 - (v * v) / 50 + (noise(x / 5 - time * 1.3, y / 1.6) - 0.5) * 0.8;
      return tail > 0 ? shade(inks, 2 + tail * 3.6) : 0;
    });
  return [0, 1, 2, 3].map(frame);
}, 3);
