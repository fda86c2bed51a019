/// <reference path="./gifenc.d.ts" />
import { GIFEncoder } from 'gifenc/dist/gifenc.esm.js';
import { enlarge } from '../gfx/enlarge.ts';
import type { Film } from './film.ts';
import { type IndexedFrame, indexFrame } from './gif-palette.ts';

/** Browsers slow down a GIF whose frames come faster than this. */
export const MAX_GIF_FPS = 50;
const MAX_FRAMES = 18_000;
const MAX_SIDE = 65_535;
const KEEP_FRAME_BEFORE = 1;
/** How often to test again whether whole frames or changes alone pack smaller. */
const FRAMES_PER_TRIAL = 15;

/** Which part of a film to take, and how. */
export interface GifOptions {
  /** The first and last tick. The whole film unless given. */
  from?: number;
  to?: number;
  /** A whole number: how many pixels wide each pixel becomes. 1 unless given. */
  scale?: number;
  /** About how many frames a second. 30 unless given. */
  fps?: number;
  /** Called after each frame with the part that is done, from 0 to 1. */
  onProgress?(done: number): void;
}

type Encoder = ReturnType<typeof GIFEncoder>;

function write(gif: Encoder, { indices, palette }: IndexedFrame, width: number, scale: number, delay: number): Encoder {
  const colorDepth = Math.max(2, 32 - Math.clz32(palette.length - 1));
  const options = { palette, delay, colorDepth, transparent: true, dispose: KEEP_FRAME_BEFORE };
  gif.writeFrame(enlarge(indices, width, scale), width * scale, (indices.length / width) * scale, options);
  return gif;
}

/** The bytes of a looping GIF. It needs no DOM, so a worker can run it. */
export function encodeGif(film: Film, options: GifOptions = {}): Uint8Array<ArrayBuffer> {
  const { from = 0, to = film.length, scale = 1, fps = 30, onProgress } = options;
  const { ticksPerSecond } = film;
  const stride = Math.max(Math.round(ticksPerSecond / fps), Math.ceil(ticksPerSecond / MAX_GIF_FPS));
  const frames = Math.floor((to - from) / stride) + 1;
  if (!(frames >= 1)) throw new RangeError('The range of ticks ends before it starts.');
  if (frames > MAX_FRAMES) throw new RangeError('A GIF may have at most 18,000 frames. Choose a shorter range.');
  // Delays are whole hundredths of a second. Rounding each frame's start keeps the errors from adding up.
  const startOf = (frame: number): number => Math.round((frame * stride * 100) / ticksPerSecond) * 10;

  const gif = GIFEncoder();
  let before: Int32Array | undefined;
  let changesOnly = true;
  for (let frame = 0; frame < frames; frame++) {
    const { width, height, pixels } = film.frame(from + frame * stride);
    if (Math.max(width, height) * scale > MAX_SIDE)
      throw new RangeError('A GIF may be at most 65,535 pixels each way.');
    if (frame % FRAMES_PER_TRIAL === 1) {
      // Over a scrolling background, the changes are noisier than the picture itself.
      const size = (base?: Int32Array): number =>
        write(GIFEncoder(), indexFrame(pixels, base), width, 1, 0).bytes().length;
      changesOnly = size(before) < size();
    }
    write(gif, indexFrame(pixels, changesOnly ? before : undefined), width, scale, startOf(frame + 1) - startOf(frame));
    before ??= new Int32Array(pixels.length);
    before.set(pixels);
    onProgress?.((frame + 1) / frames);
  }
  gif.finish();
  return gif.bytes();
}
