import type { GameGfx, View } from 'tamaya';
import type { Content, State } from '../rules/state.ts';
import { drawBackdrop } from './backdrop/backdrop.ts';
import { drawBanner, drawGameOver } from './banners.ts';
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
  // Explosions and words go under the ship and whatever can kill it, so that they never hide them.
  gfx.effects();
  if (view.outcome === 'playing') {
    gfx.hud();
    drawBanner(gfx, state, view);
    gfx.camera(state.scroll);
  }
  drawThings(gfx, state, content);
  gfx.hud();
  if (view.outcome === 'lost') drawGameOver(gfx, state, view);
  drawHud(gfx, state, view);
}
