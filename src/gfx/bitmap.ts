import { cos, sin } from '../sim/maths.ts';

/** A picture. Once drawn it must not change, because back ends keep what they work out from it. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  /** Row by row, over RGBA bytes: red in the lowest byte and alpha in the highest. */
  readonly pixels: Int32Array;
}

/** Ways to change a picture as it is drawn. */
export interface Pose {
  flipX?: boolean;
  flipY?: boolean;
  /** Degrees clockwise, rounded to one of 64 steps. */
  angle?: number;
  /** Rounded to an eighth, and at most 16. */
  scale?: number;
  /** Draws the silhouette in white, as for a hit. */
  flash?: boolean;
}

const ANGLE_STEPS = 64;
const SCALE_STEPS = 8;
const MAX_SCALE = 16;

const posedCopies = new WeakMap<Bitmap, Map<number, Bitmap>>();

function resample(source: Bitmap, { flipX, flipY, flash }: Pose, angle: number, scale: number): Bitmap {
  const [s, c] = [sin(angle), cos(angle)];
  // A turned picture keeps the evenness of its sides, so that its centre does not wobble as it spins.
  const span = (along: number, across: number): number => {
    const exact = (Math.abs(c) * along + Math.abs(s) * across) * scale;
    return s * c ? Math.ceil(exact) + ((Math.ceil(exact) + along) % 2) : Math.round(exact);
  };
  const width = span(source.width, source.height);
  const height = span(source.height, source.width);
  const pixels = new Int32Array(width * height).map((_, index) => {
    const x = ((index % width) + 0.5 - width / 2) / scale;
    const y = (Math.floor(index / width) + 0.5 - height / 2) / scale;
    const u = Math.floor((x * c + y * s) * (flipX ? -1 : 1) + source.width / 2);
    const v = Math.floor((y * c - x * s) * (flipY ? -1 : 1) + source.height / 2);
    const pixel = u < 0 || u >= source.width ? 0 : (source.pixels[v * source.width + u] ?? 0);
    return flash ? pixel | 0xffffff : pixel;
  });
  return { width, height, pixels };
}

/** The bitmap in a pose. Each pose is worked out once, so that back ends only ever copy upright rectangles. */
export function posed(source: Bitmap, pose: Pose): Bitmap {
  const turn = Math.round(((pose.angle ?? 0) * ANGLE_STEPS) / 360) & (ANGLE_STEPS - 1);
  const size = Math.round(Math.min(Math.abs(pose.scale ?? 1), MAX_SCALE) * SCALE_STEPS);
  const changes = (turn << 3) | (pose.flipX ? 4 : 0) | (pose.flipY ? 2 : 0) | (pose.flash ? 1 : 0);
  if (changes === 0 && size === SCALE_STEPS) return source;
  let copies = posedCopies.get(source);
  if (!copies) {
    copies = new Map();
    posedCopies.set(source, copies);
  }
  const key = (size << 9) | changes;
  if (!copies.has(key)) copies.set(key, resample(source, pose, (turn * 360) / ANGLE_STEPS, size / SCALE_STEPS));
  return copies.get(key)!;
}
