import { animation, type Sprite } from 'tamaya';
import { type Prop, SCREEN_WIDTH } from './scene.ts';

/** The ground reaches this far past the screen's edges, which a shake would otherwise lay bare. */
export const MARGIN = 12;
export const BAND_WIDTH = SCREEN_WIDTH + 2 * MARGIN;
/** Small enough that painting one band fits easily into a frame. */
export const BAND_HEIGHT = 8;

/** A strip of a layer while it is being painted. Its top row of pixels is at `top` along the layer. */
export interface Band {
  top: number;
  pixels: Int32Array;
}

/** A deep blue at one-third opacity, so that shadows cool as well as darken. */
export const SHADOW = 0x58140a04;
/** How far right a shadow falls for each pixel that it falls down. */
const SHADOW_SLANT = 0.7;

/** `pixel` with its brightness multiplied. Blue changes least: shade is cool and light is warm. */
export function lit(pixel: number, light: number): number {
  const red = Math.min((pixel & 255) * light, 255);
  const green = Math.min(((pixel >> 8) & 255) * light, 255);
  const blue = Math.min(((pixel >> 16) & 255) * (0.25 + 0.75 * light), 255);
  return (pixel & 0xff000000) | (blue << 16) | (green << 8) | red;
}

/** One pixel laid on another. Either may be see-through. */
export function over(under: number, pixel: number): number {
  const alpha = pixel >>> 24;
  if (alpha === 255 || under === 0) return pixel;
  const total = alpha + Math.round(((under >>> 24) * (255 - alpha)) / 255);
  const share = ((alpha << 8) / total) | 0;
  const mix = (mask: number): number => (((pixel & mask) * share + (under & mask) * (256 - share)) >>> 8) & mask;
  return (total << 24) | mix(0xff00ff) | mix(0xff00);
}

/** Paints a prop where it stands or, in `shadow`, its silhouette where its shadow falls. */
export function stamp(band: Band, { sprite, variant, flipX, x, along, lift }: Prop, shadow = false): void {
  const { width, height, pixels } = sprite.frames[Math.floor(variant * sprite.frames.length)]!;
  const drop = shadow ? lift : 0;
  const left = x - (width >> 1) + MARGIN + Math.ceil(drop * SHADOW_SLANT);
  const top = band.top - along - (height >> 1) + drop;
  const end = Math.min(left + width, BAND_WIDTH);
  for (let row = Math.max(top, 0); row < Math.min(top + height, BAND_HEIGHT); row++) {
    for (let column = Math.max(left, 0); column < end; column++) {
      const pixel = pixels[(row - top) * width + (flipX ? left + width - 1 - column : column - left)]!;
      const at = row * BAND_WIDTH + column;
      if (pixel !== 0) band.pixels[at] = over(band.pixels[at]!, shadow ? SHADOW : pixel);
    }
  }
}

/** The opaque pixels and the see-through ones as separate sprites, because a wholly opaque sprite draws faster. */
export function toSprites({ pixels }: Band): Sprite[] {
  let solid: Int32Array | undefined;
  let soft: Int32Array | undefined;
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at]!;
    if (pixel >>> 24 === 255) {
      solid ??= new Int32Array(pixels.length);
      solid[at] = pixel;
    } else if (pixel !== 0) {
      soft ??= new Int32Array(pixels.length);
      soft[at] = pixel;
    }
  }
  return [solid, soft].flatMap((part) =>
    part ? animation([{ width: BAND_WIDTH, height: BAND_HEIGHT, pixels: part }]) : [],
  );
}
