import type { Sprite } from '../../gfx/sprite.ts';
import type { Film } from '../../replay/film.ts';
import { USUAL_TICKS_PER_SECOND } from '../../sim/rules.ts';

/** A film that lasts as long as the slowest of these sprites takes to loop. */
export function loopOf(sprites: readonly Sprite[], frame: Film['frame']): Film {
  const loops = sprites.map(({ ticks }) => ticks.reduce((sum, duration) => sum + duration));
  const longest = loops.reduce((a, b) => Math.max(a, b), 1);
  return { length: Math.ceil(longest) - 1, ticksPerSecond: USUAL_TICKS_PER_SECOND, frame };
}
