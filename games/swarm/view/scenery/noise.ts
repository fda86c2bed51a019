import { Random } from 'tamaya';

const COLUMNS = 128;
const ROWS = 160;

let lattice: Float32Array | undefined;

/** Smooth noise from -1 to 1, with bumps `size` pixels apart. It repeats every `period` pixels of `along`. */
export function noiseField(size: number, period: number, seed: number): (x: number, along: number) => number {
  const random = new Random(1);
  lattice ??= new Float32Array(COLUMNS * ROWS).map(() => random.between(-1, 1));
  const values = lattice;
  const rows = period / size;
  const ease = (part: number): number => part * part * (3 - 2 * part);
  return (x, along) => {
    const u = x / size + 8 + seed * 11;
    const v = (along + period) / size;
    const column = u | 0;
    const row = v | 0;
    const right = ease(u - column);
    const below = (row % rows) * COLUMNS + column;
    const above = ((row + 1) % rows) * COLUMNS + column;
    const low = values[below]! + (values[below + 1]! - values[below]!) * right;
    const high = values[above]! + (values[above + 1]! - values[above]!) * right;
    return low + (high - low) * ease(v - row);
  };
}
