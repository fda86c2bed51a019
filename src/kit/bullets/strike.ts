import type { Shape } from '../shapes.ts';
import { Grid } from './grid.ts';
import { MOTION } from './layout.ts';
import type { Bullet, Bullets } from './pool.ts';

/** Scratch space. A call takes it while it runs, so that `hit` may itself call `strike`. */
let idle: { grid: Grid; shot: Bullet } | undefined;

/**
 * Tests many shots against many targets, in time near to their sum. Each shot is followed along its last move, so a
 * fast one cannot jump a target. `hit` is told of the first target on its path, and the shot is removed, unless `hit`
 * returns false: then it flies on to the next, as past an enemy that is already dead. Take the dead out of `targets`
 * afterwards, not in `hit`. Lasers are left out.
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
  for (let index = 0; index < count; index++) {
    if (shots.read(index, shot).radius === 0) continue;
    let target = grid.next(shot, -1);
    while (target >= 0 && hit(targets[target]!, shot) === false) target = grid.next(shot, target);
    if (target >= 0) shots.discard(index);
  }
  shots.pack();
  idle = scratch;
}
