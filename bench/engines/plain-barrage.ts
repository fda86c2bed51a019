import { kindsOf, playerOf, type Scene, shotsOf, wrap } from '../../apps/arcade/barrage/workload.ts';

/** Each kind of bullet has a square this wide in the sprite sheet. */
export const CELL = 16;

/** The numbers of one bullet in `bullets`: x, y, dx and dy. */
const STRIDE = 4;

/**
 * The barrage's rules for the engines that bring none, in the fastest form that we know: typed arrays, and a single
 * loop that also hands each position to the engine.
 */
export function plainBarrage(scene: Scene, place: (index: number, x: number, y: number, kind: number) => void) {
  const { width, height, count } = scene;
  const { x: playerX, y: playerY, radius } = playerOf(scene);
  const shots = shotsOf(scene);
  const bullets = Float32Array.from(shots.flatMap(({ x, y, dx, dy }) => [x, y, dx, dy]));
  const kinds = Uint8Array.from(shots, ({ kind }) => kind);
  const reachesSquared = Float32Array.from(kindsOf(scene), (kind) => (kind.radius + radius) ** 2);
  const progress = { ticks: 0, hits: 0 };
  const step = (): void => {
    let hits = 0;
    for (let index = 0, at = 0; index < count; index++, at += STRIDE) {
      const x = wrap(bullets[at]! + bullets[at + 2]!, width);
      const y = wrap(bullets[at + 1]! + bullets[at + 3]!, height);
      const kind = kinds[index]!;
      bullets[at] = x;
      bullets[at + 1] = y;
      if ((x - playerX) * (x - playerX) + (y - playerY) * (y - playerY) < reachesSquared[kind]!) hits++;
      place(index, x, y, kind);
    }
    progress.ticks++;
    progress.hits += hits;
  };
  return { shots, step, progress: () => ({ ...progress }) };
}

/** One picture that holds every kind, each at the top left of its cell. */
export function spriteSheet(scene: Scene): HTMLCanvasElement {
  const kinds = kindsOf(scene);
  const canvas = Object.assign(document.createElement('canvas'), { width: kinds.length * CELL, height: CELL });
  for (const [at, { bitmap }] of kinds.entries()) {
    const image = new ImageData(Uint8ClampedArray.from(new Uint8Array(bitmap.pixels.buffer)), bitmap.width);
    canvas.getContext('2d')!.putImageData(image, at * CELL, 0);
  }
  return canvas;
}
