import type { DrawList } from '../../gfx/draw-list.ts';
import { SoftwareRenderer } from '../../gfx/software.ts';

/** The name of a back end. */
export type Renderer = 'software' | 'webgl2';

/** A back end: it shows draw lists on one canvas. */
export interface Presenter {
  /** The canvas is `zoom` times the size of the list, a whole number, and each pixel becomes a square that wide. */
  present(list: DrawList, zoom: number): void;
  /** Whether it can draw no more, as when a GPU has been reset. */
  hasFailed?(): boolean;
  /** Frees whatever the garbage collector would not. */
  close?(): void;
}

/** Makes a back end for a canvas, and for draw lists of this size. */
export type CreatePresenter = (canvas: HTMLCanvasElement, width: number, height: number) => Presenter;

export const softwarePresenter: CreatePresenter = (canvas, width, height) => {
  const renderer = new SoftwareRenderer(width, height);
  const image = new ImageData(new Uint8ClampedArray(renderer.pixels.buffer), width);
  const context = canvas.getContext('2d', { alpha: false })!;
  const unzoomed = new OffscreenCanvas(width, height).getContext('2d')!;
  return {
    present(list, zoom) {
      renderer.render(list);
      (zoom > 1 ? unzoomed : context).putImageData(image, 0, 0);
      context.imageSmoothingEnabled = false;
      if (zoom > 1) context.drawImage(unzoomed.canvas, 0, 0, width * zoom, height * zoom);
    },
  };
};
