import { drawBullets, type GameGfx } from 'tamaya';
import { stageOf, startingScroll } from '../rules/run.ts';
import type { World } from '../rules/state.ts';
import { drawBanners } from './banners.ts';
import { drawBoss, drawEnemies, drawWrecks } from './enemies.ts';
import { drawHud } from './hud.ts';
import { drawOverhead, drawScenery, prepareScenery } from './scenery/index.ts';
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
  const next = world.legs[1];
  if (next && view.tick > 0)
    prepareScenery(view.content.stages[next.stage]!.scenery, startingScroll(next, view.content));
  if (scenery !== 'pond') drawWrecks(gfx, world);
  drawEnemies(gfx, world, 'ground', view);
  drawOverhead(gfx, scenery, world.scroll, view.time);
  if (world.boss) drawBoss(gfx, world.boss, view);
  drawEnemies(gfx, world, 'air', view);
  drawShots(gfx, world);
  // Score comes in heaps, which would hide the words among the effects. No blast may hide a rarer item.
  for (const item of world.items) if (item.kind === 'score') gfx.sprite('item-score', item);
  gfx.effects();
  drawSparks(gfx, world, view);
  for (const item of world.items) if (item.kind !== 'score') gfx.sprite(`item-${item.kind}`, item);
  for (const ship of world.ships) drawShip(gfx, ship, view);
  gfx.hud();
  if (view.tick > 0) drawHud(gfx, world, view);
  drawBanners(gfx, world, view);
  gfx.camera();
  drawBullets(gfx, world.bullets);
  for (const ship of world.ships) drawHitbox(gfx, ship, view);
}
