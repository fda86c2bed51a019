import type { Bitmap, Sprite } from 'tamaya';
import { readPng } from 'tamaya/importers';
import { blank, paste } from '../../../src/gfx/areas.ts';
import { MAX_SPRITE_SIDE } from '../../../src/gfx/sprite.ts';
import { CLEAR, frameLines, freeName, INKS } from './sheet.ts';
import { useSpriteWords } from './words.ts';

const MAX_PIXELS = 512 * 512;

/** The `#rrggbb` of a pixel, with two more digits if it is translucent. */
export function hexOf(pixel: number): string {
  const bytes = [0, 8, 16, 24].map((shift) => ((pixel >>> shift) & 255).toString(16).padStart(2, '0'));
  return `#${bytes.join('').replace(/(?<=.{6})ff$/, '')}`;
}

/** A sprite's frames side by side. */
export function stripOf({ width, height, frames }: Sprite): Bitmap {
  const strip = blank(width * frames.length, height);
  for (const [index, frame] of frames.entries())
    paste(strip, frame, { x: 0, y: 0, w: width, h: height }, index * width);
  return strip;
}

/** A picture's name and number of frames, from a file name such as `ship_strip4.png`. */
export function nameOfStrip(file: string): { name: string; frames: number } {
  const [, name = '', frames = 1] = /^(.*?)(?:_strip([1-9]\d*))?(?:\.\w+)?$/is.exec(file)!;
  return { name, frames: Number(frames) };
}

export async function decodePng(file: File): Promise<Bitmap> {
  const [image] = readPng({ [file.name]: new Uint8Array(await file.arrayBuffer()) }, file.name).frames;
  if (image!.pixels.length > MAX_PIXELS || image!.height > MAX_SPRITE_SIDE)
    throw new Error(useSpriteWords.now().pngTooBig);
  return image!;
}

/** The text of a sprite that has its own colours, from a strip of frames. */
export function spriteFromStrip(name: string, { width, height, pixels }: Bitmap, frames: number): string {
  const words = useSpriteWords.now();
  const colours = [...new Set(pixels)].filter((pixel) => pixel >>> 24 > 0);
  const across = width / frames;
  if (colours.length > INKS.length) throw new Error(words.tooManyColours(colours.length, INKS.length));
  if (across > MAX_SPRITE_SIDE) throw new Error(words.pngTooBig);
  const inks = new Map(colours.map((pixel, index) => [pixel, INKS[index]!]));
  const grids = Array.from({ length: frames }, (_, frame) =>
    Array.from({ length: height }, (_, y) =>
      Array.from({ length: across }, (_, x) => inks.get(pixels[y * width + frame * across + x]!) ?? CLEAR),
    ),
  );
  return [`[${name}]`, ...[...inks].map(([pixel, ink]) => `${ink}: ${hexOf(pixel)}`), ...frameLines(grids)].join('\n');
}

/** A whole sheet that holds one picture. */
export async function sheetFromPng(file: File): Promise<string> {
  const { name, frames } = nameOfStrip(file.name);
  const strip = await decodePng(file);
  return `version: 1\n\n${spriteFromStrip(freeName([], name), strip, strip.width % frames ? 1 : frames)}\n`;
}
