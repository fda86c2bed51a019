import type { Gfx, Sprite } from 'tamaya';
import { BAND_HEIGHT, BAND_WIDTH, type Band, lit, MARGIN, stamp, toSprites } from './band.ts';
import { noiseField } from './noise.ts';
import { type Layer, loopOf, type Prop, rewound, SCREEN_HEIGHT, SCREEN_WIDTH } from './scene.ts';
import { terrainPainter } from './terrain.ts';

/** Shade comes in steps of this much brightness, dithered, as a small palette would give. */
const SHADE_STEP = 0.08;
const SIDE_SHADE = 0.24;
const TOP_LEFT = { anchor: 'topLeft' } as const;

function propsByBand({ props }: Layer): Map<number, Prop[]> {
  const bands = new Map<number, Prop[]>();
  for (const prop of props) {
    const half = prop.sprite.height >> 1;
    const last = Math.floor((prop.along + half) / BAND_HEIGHT);
    for (let index = Math.floor((prop.along - half - prop.lift) / BAND_HEIGHT); index <= last; index++) {
      if (!bands.get(index)?.push(prop)) bands.set(index, [prop]);
    }
  }
  return bands;
}

function shadePainter(layer: Layer): (band: Band) => void {
  const { length } = loopOf(layer);
  const [broad, fine] = [noiseField(80, length, 3), noiseField(32, length, 4)];
  return ({ top, pixels }) => {
    for (let at = 0; at < pixels.length; at++) {
      if (pixels[at] === 0) continue;
      const x = (at % BAND_WIDTH) - MARGIN;
      const along = top - Math.floor(at / BAND_WIDTH);
      const side = (2 * x) / SCREEN_WIDTH - 1;
      const patch = (broad(x, along) * 0.65 + fine(x, along) * 0.35 + 0.1) * layer.dapple;
      const steps = Math.round((patch - side * side * SIDE_SHADE) / SHADE_STEP + ((x + along) & 1) * 0.16);
      pixels[at] = lit(pixels[at]!, 1 + steps * SHADE_STEP);
    }
  };
}

/** Makes a function that paints a layer's terrain, still props and shade. Bands count up from 0. */
export function bandPainter(layer: Layer): (index: number) => Band {
  const paintTerrain = terrainPainter(layer);
  const paintShade = shadePainter(layer);
  const props = propsByBand(layer);
  return (index) => {
    const band = { top: (index + 1) * BAND_HEIGHT - 1, pixels: new Int32Array(BAND_WIDTH * BAND_HEIGHT) };
    paintTerrain(band);
    for (const prop of props.get(index) ?? []) {
      if (prop.lift > 0) stamp(band, prop, true);
      if (!prop.motion) stamp(band, prop);
    }
    paintShade(band);
    return band;
  };
}

function bandsInView(moved: number): number[] {
  const bands: number[] = [];
  const first = Math.floor((moved - MARGIN) / BAND_HEIGHT) * BAND_HEIGHT;
  for (let along = first; along < moved + SCREEN_HEIGHT + MARGIN; along += BAND_HEIGHT) bands.push(along);
  return bands;
}

/** A layer's ground. `moved` is in the layer's own pixels. */
export interface Ground {
  draw(gfx: Gfx, moved: number): void;
  /** Paints one of the bands that `draw` would need. False if none was left to paint. */
  prepare(moved: number): boolean;
}

/** Each band is painted when it is first needed, and kept, so that a frame only copies pixels however many props there are. */
export function groundOf(layer: Layer): Ground {
  const paint = bandPainter(layer);
  const painted = new Map<number, Sprite[]>();
  const indexAt = (along: number): number => rewound(layer, along) / BAND_HEIGHT;
  const bandAt = (along: number): Sprite[] => {
    const index = indexAt(along);
    if (!painted.has(index)) painted.set(index, toSprites(paint(index)));
    return painted.get(index)!;
  };
  return {
    draw(gfx, moved) {
      for (const along of bandsInView(moved)) {
        const corner = { x: -MARGIN, y: SCREEN_HEIGHT + moved - along - BAND_HEIGHT };
        for (const part of bandAt(along)) gfx.sprite(part, corner, TOP_LEFT);
      }
    },
    prepare(moved) {
      const missing = bandsInView(moved).find((along) => !painted.has(indexAt(along)));
      if (missing !== undefined) bandAt(missing);
      return missing !== undefined;
    },
  };
}
