import * as v from 'valibot';
import { blank, crop, paste } from '../gfx/areas.ts';
import { type Bitmap, posed } from '../gfx/bitmap.ts';
import { animation, type Sprite } from '../gfx/sprite.ts';
import { allowance, pixelAllowance } from './allowance.ts';
import { type Entry, quote } from './document/entry.ts';
import { choice, flag, numberFrom, text, wholeFrom } from './document/fields.ts';
import { readJson } from './document/json.ts';
import { baseName, type Files, openFile, textOf } from './files.ts';
import { decodePng, MAX_IMAGE_SIDE } from './png/decode.ts';
import { toTicks } from './sheet.ts';

const length = wholeFrom(0, MAX_IMAGE_SIDE);
const shift = wholeFrom(-MAX_IMAGE_SIDE, MAX_IMAGE_SIDE);
const FRAME = v.object({
  frame: v.object({ x: length, y: length, w: length, h: length }),
  rotated: v.optional(flag, false),
  spriteSourceSize: v.optional(v.object({ x: shift, y: shift }), { x: 0, y: 0 }),
  sourceSize: v.optional(v.object({ w: length, h: length })),
  duration: v.optional(numberFrom(0, 1e7)),
});
const META = v.object({ image: v.optional(text) });
const TAG = v.object({
  name: text,
  from: wholeFrom(0, 1e9),
  to: wholeFrom(0, 1e9),
  direction: v.optional(choice(['forward', 'reverse', 'pingpong', 'pingpong_reverse']), 'forward'),
});

export const EXPORT_ADVICE = 'In Aseprite, use File > Export Sprite Sheet with JSON Data turned on.';
const USUAL_MILLISECONDS = 100;
const MAX_TAGGED_FRAMES = 1_000_000;

const stemOf = (name: string): string => name.replace(/\.[a-z]+$/i, '');

/** The frame at its size before trimming, in the middle of a picture that is at least `least` in size. */
function cutFrame(entry: Entry, image: Bitmap, least: { w: number; h: number }): Bitmap {
  const { frame, rotated, spriteSourceSize: corner, sourceSize: size = frame } = entry.read(FRAME);
  // A rotated frame lies a quarter turn clockwise in the sheet, but keeps its upright width and height.
  const area = rotated ? { ...frame, w: frame.h, h: frame.w } : frame;
  if (area.x + area.w > image.width || area.y + area.h > image.height) {
    const reason = `This frame lies outside the ${image.width}×${image.height} image. Export the JSON and the PNG together.`;
    throw entry.fault(reason, 'frame');
  }
  const whole = blank(least.w, least.h);
  const [left, top] = [corner.x + ((least.w - size.w) >> 1), corner.y + ((least.h - size.h) >> 1)];
  if (!rotated) return paste(whole, image, area, left, top);
  return paste(whole, posed(crop(image, area), { angle: -90 }), { ...frame, x: 0, y: 0 }, left, top);
}

/** A tool that sorts keys puts "bee 10" before "bee 2". Names that differ only in their last number go by it. */
function inFrameOrder(entries: Entry[]): Entry[] {
  const named = entries.map((entry) => {
    const [, stem, number] = /^(|.*\D)(\d+)(?:\.[a-z]+)?$/is.exec(String(entry.path.at(-1))) ?? [];
    return { entry, stem, number: Number(number) };
  });
  if (named.some(({ stem }) => stem === undefined || stem !== named[0]!.stem)) return entries;
  return named.sort((a, b) => a.number - b.number).map(({ entry }) => entry);
}

function playOrder(tag: Entry, frameCount: number): number[] {
  const { name, from, to, direction } = tag.read(TAG);
  if (from > to || to >= frameCount) {
    const span = `The tag ${quote(name)} covers frames ${from} to ${to}, but the sheet has 0 to ${frameCount - 1}.`;
    throw tag.fault(`${span} Export all frames, with Ignore Empty turned off.`);
  }
  const order = Array.from({ length: to - from + 1 }, (_, step) =>
    direction.endsWith('reverse') ? to - step : from + step,
  );
  return direction.startsWith('pingpong') ? [...order, ...order.slice(1, -1).reverse()] : order;
}

/**
 * Reads the JSON of an Aseprite sprite sheet, and its PNG. From `bee.json` come the sprites `bee`, with every frame,
 * and `bee/TAG` for each tag.
 */
export function readAseprite(files: Files, path: string): Record<string, Sprite> {
  const file = openFile(files, path);
  const root = readJson(file, textOf(file));
  const entries = inFrameOrder(root.list('frames'));
  if (entries.length === 0) {
    throw root.fault(`This has no "frames". ${EXPORT_ADVICE}`);
  }
  const stem = stemOf(baseName(path));
  const meta = root.child('meta');
  const spendPixels = pixelAllowance();
  const imageFile = (meta ?? root).neighbour('image', meta?.read(META).image || `${stem}.png`, 'image');
  const image = decodePng(imageFile, spendPixels);
  const frames = entries.map((entry) => entry.read(FRAME));
  const sizes = frames.map(({ frame, sourceSize = frame }) => sourceSize);
  const largest = sizes.reduce((a, b) => ({ w: Math.max(a.w, b.w), h: Math.max(a.h, b.h) }), { w: 1, h: 1 });
  for (const [index, { frame, rotated }] of frames.entries()) {
    spendPixels(largest.w * largest.h + (rotated ? frame.w * frame.h : 0), entries[index]!);
  }
  const bitmaps = entries.map((entry) => cutFrame(entry, image, largest));
  const ticks = frames.map(({ duration = USUAL_MILLISECONDS }) => toTicks(duration));

  const sprites = new Map([[stem, animation(bitmaps, ticks)]]);
  const uses = new Map<string, number>();
  const spendFrames = allowance(MAX_TAGGED_FRAMES, 'The tags cover more than the limit of a million frames.');
  for (const tag of meta?.list('frameTags') ?? []) {
    const { name } = tag.read(TAG);
    const order = playOrder(tag, frames.length);
    spendFrames(order.length, tag);
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    const inOrder = <Item>(items: Item[]): Item[] => order.map((index) => items[index]!);
    sprites.set(`${stem}/${name}${use > 1 ? `/${use}` : ''}`, animation(inOrder(bitmaps), inOrder(ticks)));
  }
  return Object.fromEntries(sprites);
}
