import type { Bitmap } from '../gfx/bitmap.ts';
import type { Gfx } from '../gfx/gfx.ts';
import { SoftwareRenderer } from '../gfx/software.ts';
import type { Simulation } from '../sim/simulation.ts';
import type { Game } from './game.ts';
import { Painter, type PaintOptions } from './painter.ts';

/** The pixels of whatever has been drawn with `gfx`. */
export function rasterise(gfx: Gfx): Bitmap {
  const renderer = new SoftwareRenderer(gfx.width, gfx.height);
  renderer.render(gfx.list);
  return renderer;
}

/** The screen of a game at the present tick of a run, with no browser. */
export function picture(game: Game, run: Simulation, options?: PaintOptions): Bitmap {
  const painter = new Painter(game);
  painter.paint(run, options);
  return rasterise(painter);
}
