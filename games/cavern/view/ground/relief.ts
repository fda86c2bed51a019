import { TERRAIN, TILE } from '../../stage/stage.ts';

/** How many pixels lie between each solid pixel and the open air: in four directions, and by the shortest way. */
export interface Relief {
  up: Uint8Array;
  down: Uint8Array;
  left: Uint8Array;
  right: Uint8Array;
  depth: Uint8Array;
}

/** Stands for "no air that way". */
const FAR = 250;

/** Whether the pixel at (x, y) is inside the solid part of its tile. */
export function isSolid(tile: number, x: number, y: number): boolean {
  const across = x & (TILE - 1);
  const down = y & (TILE - 1);
  switch (TERRAIN[tile]!.shape) {
    case 'empty':
      return false;
    case 'solid':
      return true;
    case 'bottomRight':
      return across + down >= TILE - 1;
    case 'bottomLeft':
      return down >= across;
    case 'topRight':
      return down <= across;
    case 'topLeft':
      return across + down < TILE;
  }
}

/** Measures a picture's relief. Air is 0, an edge is 1, and whatever lies outside the picture counts as solid. */
export function measureRelief(width: number, height: number, solidAt: (x: number, y: number) => boolean): Relief {
  const field = (): Uint8Array => new Uint8Array(width * height);
  const [up, down, left, right, depth] = [field(), field(), field(), field(), field()];
  const further = (distances: Uint8Array, from: number, inside: boolean): number =>
    inside ? Math.min(distances[from]! + 1, FAR) : FAR;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (!solidAt(x, y)) continue;
      up[at] = further(up, at - width, y > 0);
      left[at] = further(left, at - 1, x > 0);
      depth[at] = Math.min(further(depth, at - width, y > 0), further(depth, at - 1, x > 0));
    }
  }
  for (let y = height - 1, at = width * height - 1; y >= 0; y--) {
    for (let x = width - 1; x >= 0; x--, at--) {
      if (depth[at] === 0) continue;
      const [hasBelow, hasRight] = [y < height - 1, x < width - 1];
      down[at] = further(down, at + width, hasBelow);
      right[at] = further(right, at + 1, hasRight);
      depth[at] = Math.min(depth[at]!, further(depth, at + width, hasBelow), further(depth, at + 1, hasRight));
    }
  }
  return { up, down, left, right, depth };
}
