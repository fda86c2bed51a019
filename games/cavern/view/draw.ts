import type { GameGfx, View } from 'tamaya';
import type { Content, State } from '../rules/state.ts';
import { drawBackdrop } from './backdrop/backdrop.ts';
import { drawBanner } from './banners.ts';
import { drawTerrain } from './course.ts';
import { drawHud } from './hud.ts';
import { drawThings } from './things.ts';

/** Draws one moment of a run. */
export function draw(state: State, gfx: GameGfx, view: View<Content>): void {
  const { content } = view;
  gfx.hud();
  drawBackdrop(gfx, content.course, state.scroll);
  gfx.endBackground();
  gfx.camera(state.scroll);
  drawTerrain(gfx, content.course);
  // Explosions go under whatever can still kill, so that they never hide it.
  gfx.effects();
  drawThings(gfx, state, content);
  gfx.hud();
  drawBanner(gfx, state, view);
  drawHud(gfx, state, view);
}
