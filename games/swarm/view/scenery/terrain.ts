import { type Bitmap, clamp } from 'tamaya';
import { BAND_HEIGHT, BAND_WIDTH, type Band, lit, MARGIN, over, SHADOW } from './band.ts';
import { noiseField } from './noise.ts';
import { CELL, cellAt, type Layer, loopOf } from './scene.ts';

/** No bank or shadow is longer than this, in pixels. */
const MAX_HEIGHT = 16;
/** Ground darkens towards anything this much higher, a step at each of these distances to the side. */
const WALL_HEIGHT = 8;
const FOOT_OF_WALL = [-7, -3, 2, 5, 10];
/** Added to places before a remainder is taken, to keep them positive. */
const FAR = 960;

function texel({ width, height, pixels }: Bitmap, x: number, along: number): number {
  return pixels[(height - 1 - ((along + FAR) % height)) * width + ((x + FAR) % width)]!;
}

/** The weight of a cell whose centre is `distance` cells away: a quadratic B-spline. */
function pull(distance: number): number {
  const far = Math.abs(distance);
  return far < 0.5 ? 0.75 - far * far : 0.5 * (1.5 - far) * (1.5 - far);
}

/** Gives the terrain index of each pixel of a row. The map's cells are rounded off and roughened, so no grid shows. */
function terrainRows(layer: Layer): (along: number) => Uint8Array {
  const { length } = loopOf(layer);
  const [sideways, lengthways] = [noiseField(20, length, 0), noiseField(20, length, 1)];
  const ragged = noiseField(5, length, 2);
  const votes = new Float32Array(layer.terrains.length);
  const terrainAt = (x: number, along: number): number => {
    const fray = ragged(x, along) * 1.6;
    const u = (x + sideways(x, along) * 6 + fray) / CELL;
    const v = (along + lengthways(x, along) * 6 + fray) / CELL;
    let winner = 0;
    for (let index = 0; index < votes.length; index++) votes[index] = 0;
    for (let row = Math.round(v) - 1; row < v + 1.5; row++) {
      for (let column = Math.round(u) - 1; column < u + 1.5; column++) {
        const index = cellAt(layer, column, row);
        votes[index]! += pull(u - column) * pull(v - row);
        if (votes[index]! > votes[winner]!) winner = index;
      }
    }
    return winner;
  };
  const rows = new Map<number, Uint8Array>();
  return (along) => {
    let row = rows.get(along);
    if (!row) {
      row = new Uint8Array(BAND_WIDTH);
      for (let column = 0; column < BAND_WIDTH; column++) row[column] = terrainAt(column - MARGIN, along);
      rows.set(along, row);
    }
    return row;
  };
}

/** Makes a function that paints a layer's tiles into a band, lit from the top left, with banks and their shadows. */
export function terrainPainter(layer: Layer): (band: Band) => void {
  const { terrains } = layer;
  const heights = terrains.map(({ height }) => height);
  const reach = Math.min(Math.max(...heights) - Math.min(...heights), MAX_HEIGHT);
  const rowAt = terrainRows(layer);

  /** `rows` starts at the pixel's own row and goes up the screen. */
  const colourAt = (rows: Uint8Array[], column: number, along: number): number => {
    const { tile, height } = terrains[rows[0]![column]!]!;
    let shaded = false;
    for (let up = 1; up <= reach; up++) {
      const above = terrains[rows[up]![column]!]!;
      if (above.tile && above.height - height >= up) {
        return lit(texel(above.tile, column, along + up - (up >> 2)), 0.74 - (0.34 * up) / (above.height - height));
      }
      shaded ||= heights[rows[up + (up >> 1)]![Math.max(column - up, 0)]!]! - height >= up;
    }
    const pixel = tile ? texel(tile, column, along) : 0;
    const rise = (across: number, up = 0): number =>
      heights[rows[up]![clamp(column + across, 0, BAND_WIDTH - 1)]!]! - height;
    let light = rise(-1, 1) < 0 ? 1.35 : 1;
    for (const across of FOOT_OF_WALL) if (rise(across) > WALL_HEIGHT) light -= 0.13;
    return shaded ? over(lit(pixel, light), SHADOW) : lit(pixel, light);
  };

  return ({ top, pixels }) => {
    for (let row = 0; row < BAND_HEIGHT; row++) {
      const rows = Array.from({ length: 2 * reach + 2 }, (_, up) => rowAt(top - row + up));
      for (let column = 0; column < BAND_WIDTH; column++) {
        pixels[row * BAND_WIDTH + column] = colourAt(rows, column, top - row);
      }
    }
  };
}
