import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Bitmap } from 'tamaya';

/** Copies a bitmap to a canvas, `left` pixels from its edge. */
export function putBitmap(canvas: HTMLCanvasElement, { width, pixels }: Bitmap, left = 0): void {
  const bytes = new Uint8ClampedArray(pixels.buffer as ArrayBuffer, pixels.byteOffset, pixels.byteLength);
  canvas.getContext('2d')!.putImageData(new ImageData(bytes, width), left, 0);
}

/** A bitmap with sharp pixels, at whatever size CSS gives it. */
export function Pixels({ bitmap }: { bitmap: Bitmap }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => putBitmap(canvas.current!, bitmap), [bitmap]);
  return <canvas ref={canvas} class="work-pixels" width={bitmap.width} height={bitmap.height} />;
}
