import { animation, Bullets, defineGame, drawBullets, type Game } from 'tamaya';
import { kindsOf, playerOf, type Scene, shotsOf, wrap } from './workload.ts';

export interface BarrageState {
  bullets: Bullets;
  /** How many bullets have touched the player, summed over every tick. */
  hits: number;
}

function moveAndWrap({ motion, count }: Bullets, width: number, height: number): void {
  for (let at = 0, end = count << 2; at < end; at = (at + 4) | 0) {
    const y = motion[at | 3]! + motion[at | 1]!;
    const x = motion[at | 2]! + motion[at]!;
    motion[at | 1] = wrap(y, height);
    motion[at] = wrap(x, width);
  }
}

/** A game in which every bullet is moved, tested against the player and drawn in every tick. */
export function barrageGame(scene: Scene): Game<BarrageState> {
  const { width, height } = scene;
  const player = playerOf(scene);
  const kinds = kindsOf(scene);
  return defineGame({
    id: 'barrage',
    screen: { width, height },
    sprites: Object.fromEntries(kinds.map(({ bitmap }, at) => [at, animation([bitmap])])),
    create() {
      const bullets = new Bullets(Object.fromEntries(kinds.map(({ radius }, at) => [at, { radius, sprite: `${at}` }])));
      for (const [at, shot] of shotsOf(scene).entries()) {
        bullets.add(`${shot.kind}`, shot, 0, 0);
        bullets.motion.set([shot.dx, shot.dy], at * 4 + 2);
      }
      return { bullets, hits: 0 };
    },
    step(state) {
      moveAndWrap(state.bullets, width, height);
      state.hits += state.bullets.hits(player);
    },
    draw: ({ bullets }, gfx) => drawBullets(gfx, bullets),
  });
}
