/** The minimal game's rules, for the engines that bring no title, game-over screen or collision test. */
export const meteors = {
  ship: { x: 80, y: 180 },
  rocks: [] as { x: number; y: number }[],
  ticks: 0,
  /** Empty during play. */
  message: 'PRESS SPACE',
};

const BLIP = [0.7, 0, 660, 0, 0.05, 0.08, 1];
const EXPLOSION = [1.1, 0.1, 90, 0, 0.04, 0.35, 4];

/** Plays one tick, and gives the ZzFX parameters of any sound that it makes. */
export function stepMeteors(left: boolean, right: boolean, space: boolean): number[] | undefined {
  const { ship } = meteors;
  if (meteors.message) {
    if (!space) return undefined;
    Object.assign(meteors, { rocks: [], ticks: 0, message: '' });
    return BLIP;
  }
  ship.x = Math.max(0, Math.min(ship.x + (+right - +left) * 2, 160));
  if (++meteors.ticks % 20 === 0) meteors.rocks.push({ x: Math.random() * 160, y: -8 });
  for (const rock of meteors.rocks) rock.y += 1.5;
  meteors.rocks = meteors.rocks.filter(({ y }) => y <= 208);
  if (meteors.ticks === 1800) meteors.message = 'YOU WIN';
  if (!meteors.rocks.some(({ x, y }) => Math.hypot(x - ship.x, y - ship.y) < 8)) return undefined;
  meteors.message = 'GAME OVER';
  return EXPLOSION;
}
