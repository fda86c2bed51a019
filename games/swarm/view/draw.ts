import { drawBullets, type GameGfx } from 'tamaya';
import { stageOf } from '../rules/run.ts';
import type { World } from '../rules/state.ts';
import { drawBanners } from './banners.ts';
import { drawBoss, drawEnemies, drawWrecks } from './enemies.ts';
import { drawHud } from './hud.ts';
import { drawOverhead, drawScenery } from './scenery/index.ts';
import { drawEpilogue, epilogueAge } from './screens.ts';
import { drawHitbox, drawShip, drawShots, drawSparks } from './ships.ts';
import type { SwarmView } from './style.ts';

/** From the ground upwards. Enemy bullets come last, so that nothing in play can hide one. */
export function draw(world: World, gfx: GameGfx, view: SwarmView): void {
  const ending = epilogueAge(world, view);
  if (ending >= 0) {
    drawEpilogue(gfx, world, ending, view);
    return;
  }
  const { scenery } = stageOf(world, view.content);
  drawScenery(gfx, scenery, world.scroll, view.time);
  gfx.endBackground();
  if (scenery !== 'pond') drawWrecks(gfx, world);
  drawEnemies(gfx, world, 'ground', view);
  drawOverhead(gfx, scenery, world.scroll, view.time);
  if (world.boss) drawBoss(gfx, world.boss, view);
  drawEnemies(gfx, world, 'air', view);
  drawShots(gfx, world);
  gfx.effects();
  drawSparks(gfx, world, view);
  for (const item of world.items) gfx.sprite(`item-${item.kind}`, item);
  for (const ship of world.ships) drawShip(gfx, ship, view);
  gfx.hud();
  if (view.tick > 0) drawHud(gfx, world, view);
  drawBanners(gfx, world, view);
  gfx.camera();
  drawBullets(gfx, world.bullets);
  for (const ship of world.ships) drawHitbox(gfx, ship, view);
}
