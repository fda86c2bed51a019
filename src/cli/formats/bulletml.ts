import type { Game } from '../../game/game.ts';
import type { Bullets } from '../../kit/bullets/pool.ts';
import { filmOf } from '../../replay/film.ts';
import { MAX_PLAYERS } from '../../sim/input.ts';
import { Session } from '../../sim/session.ts';
import type { Format } from '../format.ts';
import { count } from '../output.ts';

/** How long a pattern is run to find its faults, and the longest that its GIF is unless told. */
const CHECKED_TICKS = 600;
/** Ten minutes of play. */
const LAST_TICK = 36_000;
/** The still picture is of one of every this many ticks. */
const CANDIDATE_TICKS = 10;
const PATCH_PIXELS = 8;
/** A laser counts for more as it charges, up to this. */
const LASER_PATCHES = 60;

/** How many patches of the screen hold a bullet. The count of bullets would favour a heap at the muzzle. */
function coverage(bullets: Bullets, { width, height }: Game['screen']): number {
  const patches = new Set<number>();
  for (const { x, y } of bullets.circles()) {
    if (x < 0 || y < 0 || x >= width || y >= height) continue;
    patches.add(Math.floor(y / PATCH_PIXELS) * width + Math.floor(x / PATCH_PIXELS));
  }
  return patches.size + bullets.lasers.reduce((sum, { age }) => sum + Math.min(age, LASER_PATCHES), 0);
}

export default {
  extensions: ['.xml', '.bulletml', '.bml'],
  async read({ name, text }, { rank }) {
    const { patternPreview } = await import('../../patterns/preview.ts');
    const inputs = new Array<number>(LAST_TICK * MAX_PLAYERS).fill(0);
    const session = new Session(patternPreview, { content: { pattern: text, name, rank, once: true }, inputs });
    const film = filmOf(patternPreview, session);
    let peak = 0;
    let lastBusyTick = 0;
    let fullest = { tick: 1, patches: 0 };
    for (let tick = 1; tick <= CHECKED_TICKS; tick++) {
      session.seek(tick);
      const { bullets, emitter } = session.state;
      peak = Math.max(peak, bullets.count);
      if (emitter.status === 'running' || bullets.count + bullets.lasers.length > 0) lastBusyTick = tick;
      const patches = tick % CANDIDATE_TICKS === 0 ? coverage(bullets, patternPreview.screen) : 0;
      if (patches > fullest.patches) fullest = { tick, patches };
    }
    const { tops, labels, warnings: faults } = session.content.patterns.pattern!;
    const { fired } = session.state.bullets;
    const warnings = faults.map(({ message }) => message);
    const summary =
      `a BulletML pattern with ${count(tops.length, 'top action')}. ` +
      `In 10 seconds it fires ${count(fired, 'bullet')}, with up to ${peak.toLocaleString('en')} at once`;
    return {
      description: [summary, ...warnings].join('\n'),
      details: { kind: 'pattern', tops, labels, ticks: CHECKED_TICKS, fired, peak, warnings },
      picture: () => film.frame(fullest.tick),
      film: () => ({ ...film, usualTicks: lastBusyTick }),
    };
  },
} satisfies Format;
