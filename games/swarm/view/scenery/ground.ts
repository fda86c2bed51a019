import type { Gfx, Sprite } from 'tamaya';
import { BAND_HEIGHT, BAND_WIDTH, type Band, lit, MARGIN, SHADOW, stamp, toSprites } from './band.ts';
import { noiseField } from './noise.ts';
import { type Layer, loopOf, type Prop, rewound, SCREEN_HEIGHT, SCREEN_WIDTH } from './scene.ts';
import { terrainPainter } from './terrain.ts';

/** Shade comes in steps of this much brightness, dithered, as a small palette would give. */
const SHADE_STEP = 0.1;
const SIDE_SHADE = 0.24;
const TOP_LEFT = { anchor: 'topLeft' } as const;

function propsByBand({ props }: Layer): Map<number, Prop[]> {
  const bands = new Map<number, Prop[]>();
  for (const prop of props) {
    if (prop.motion) continue;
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
      const x = (at % BAND_WIDTH) - MARGIN;
      const along = top - Math.floor(at / BAND_WIDTH);
      const side = (2 * x) / SCREEN_WIDTH - 1;
      const patch = (broad(x, along) * 0.65 + fine(x, along) * 0.35 - 0.2) * layer.dapple;
      const steps = Math.round((patch - side * side * SIDE_SHADE) / SHADE_STEP + ((x + along) & 1) * 0.3);
      pixels[at] = lit(pixels[at]!, 1 + steps * SHADE_STEP);
    }
  };
}

/**
 * Makes a function that draws a layer's terrain and still props. They are painted a band at a time as they first come
 * into view, and kept, so that a frame only copies pixels however many props and shadows there are.
 */
export function groundDrawer(layer: Layer): (gfx: Gfx, moved: number) => void {
  const paintTerrain = terrainPainter(layer);
  const paintShade = shadePainter(layer);
  const props = propsByBand(layer);
  const painted = new Map<number, Sprite[]>();

  const paint = (index: number): Sprite[] => {
    const band = { top: (index + 1) * BAND_HEIGHT - 1, pixels: new Int32Array(BAND_WIDTH * BAND_HEIGHT) };
    paintTerrain(band);
    for (const { sprite, variant, x, along, lift } of props.get(index) ?? []) {
      const bitmap = sprite.frames[Math.floor(variant * sprite.frames.length)]!;
      if (lift > 0) stamp(band, bitmap, x + Math.ceil(lift * 0.7), along - lift, SHADOW);
      stamp(band, bitmap, x, along);
    }
    paintShade(band);
    return toSprites(band);
  };

  return (gfx, moved) => {
    const first = Math.floor((moved - MARGIN) / BAND_HEIGHT) * BAND_HEIGHT;
    for (let along = first; along < moved + SCREEN_HEIGHT + MARGIN; along += BAND_HEIGHT) {
      const index = rewound(layer, along) / BAND_HEIGHT;
      if (!painted.has(index)) painted.set(index, paint(index));
      const corner = { x: -MARGIN, y: SCREEN_HEIGHT + moved - along - BAND_HEIGHT };
      for (const part of painted.get(index)!) gfx.sprite(part, corner, TOP_LEFT);
    }
  };
}
