import { unknownName } from '../sim/unknown-name.ts';

/** A name such as `'cyan'` or `'transparent'`, or `'#rgb'`, `'#rgba'`, `'#rrggbb'` or `'#rrggbbaa'`. */
export type Colour = string;

/** A colour as it lies in an `Int32Array` over RGBA bytes: red in the lowest byte, alpha in the highest. */
export type Pixel = number;

export const WHITE: Pixel = -1;

const NAMED: Record<string, string> = {
  transparent: '#0000',
  black: '#000',
  grey: '#888',
  gray: '#888',
  silver: '#ccd',
  white: '#fff',
  red: '#e33',
  orange: '#f92',
  yellow: '#fe4',
  lime: '#ae4',
  green: '#3b4',
  teal: '#199',
  cyan: '#4ef',
  blue: '#36e',
  navy: '#125',
  purple: '#94d',
  magenta: '#e4d',
  pink: '#f9b',
  brown: '#953',
};

const MAX_REMEMBERED = 4096;
const remembered = new Map<Colour, Pixel>();

/** A colour as a `Bitmap` holds it. Throws, listing the names, if the colour is not one. */
export function toPixel(colour: Colour): Pixel {
  let pixel = remembered.get(colour);
  if (pixel === undefined) {
    const name = String(colour).toLowerCase();
    const digits = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.exec(NAMED[name] ?? name)?.[1];
    if (!digits) throw new RangeError(unknownName('colour', colour, [...Object.keys(NAMED), '#rrggbb']));
    const pairs = (digits.length < 6 ? digits.replace(/./g, '$&$&') : digits).padEnd(8, 'f').match(/../g)!;
    pixel = Number.parseInt(pairs.reverse().join(''), 16) | 0;
    if (remembered.size > MAX_REMEMBERED) remembered.clear();
    remembered.set(colour, pixel);
  }
  return pixel;
}

/** Multiplies a pixel's opacity by `alpha`, from 0 to 1. */
export function fade(pixel: Pixel, alpha: number): Pixel {
  return alpha >= 1 ? pixel : (pixel & 0xffffff) | (Math.round((pixel >>> 24) * Math.max(alpha, 0)) << 24);
}
