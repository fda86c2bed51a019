import type { Shape } from '../shapes.ts';
import { sweep } from '../sweep.ts';
import { Grid } from './grid.ts';
import { MOTION } from './layout.ts';
import type { Bullet, Bullets } from './pool.ts';

/** Scratch space. A call takes it while it runs, so that `hit` may itself call `strike`. */
let idle: { grid: Grid; shot: Bullet } | undefined;
const start = { x: 0, y: 0, radius: 0 };
const path = { x: 0, y: 0 };

function whenHit(shot: Bullet, target: Shape): number {
  start.x = shot.x - shot.dx;
  start.y = shot.y - shot.dy;
  start.radius = shot.radius;
  path.x = shot.dx;
  path.y = shot.dy;
  return sweep(start, path, target);
}

/**
 * Tests many shots against many targets, in time near to their sum. Each shot is followed along its last move, so a
 * fast one cannot jump a target. `hit` is told of the first target on its path, and the shot is removed, unless `hit`
 * returns false: then it flies on to the next, as past an enemy that is already dead. Lasers are left out.
 */
export function strike<Target extends Shape>(
  shots: Bullets,
  targets: readonly Target[],
  hit: (target: Target, shot: Bullet) => unknown,
): void {
  const { count } = shots;
  if (count === 0 || targets.length === 0) return;
  const scratch = idle ?? { grid: new Grid(), shot: { x: 0, y: 0, radius: 0, dx: 0, dy: 0, style: '' } };
  const { grid, shot } = scratch;
  idle = undefined;
  let fastest = 0;
  for (let at = 0; at < count * MOTION; at += MOTION) {
    fastest = Math.max(fastest, Math.abs(shots.motion[at + 2]!), Math.abs(shots.motion[at + 3]!));
  }
  grid.fill(targets, shots.table.largestRadius + fastest);
  const { entries } = grid;
  for (let index = 0; index < count; index++) {
    const first = grid.firstAt(shots.motion[index * MOTION]!, shots.motion[index * MOTION + 1]!);
    if (first === 0 || shots.read(index, shot).radius === 0) continue;
    // Targets are offered in order of time, then of index.
    for (let passedTime = -1, passed = -1; ; ) {
      let time = Infinity;
      let next = -1;
      for (let entry = first; entry !== 0; entry = entries[entry + 1]!) {
        const candidate = entries[entry]!;
        const when = whenHit(shot, targets[candidate]!);
        if (when < time && (when > passedTime || (when === passedTime && candidate > passed))) {
          time = when;
          next = candidate;
        }
      }
      if (next < 0) break;
      if (hit(targets[next]!, shot) !== false) {
        shots.discard(index);
        break;
      }
      passedTime = time;
      passed = next;
    }
  }
  shots.pack();
  idle = scratch;
}
