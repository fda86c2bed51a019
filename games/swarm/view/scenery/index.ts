import { type Gfx, readSprites } from 'tamaya';
import { sceneryFile } from '../../content/scenery/index.ts';
import { groundDrawer } from './ground.ts';
import { movingPropDrawer } from './moving-props.ts';
import { readScene } from './read-scene.ts';

interface Plane {
  overhead: boolean;
  draw(gfx: Gfx, scrolledPixels: number, time: number): void;
}

/** A stage's files are read when it is first drawn. */
const stages = new Map<string, Plane[]>();

function planesOf(stageId: string): Plane[] {
  let planes = stages.get(stageId);
  if (!planes) {
    const sprites = readSprites(sceneryFile(`${stageId}.sprites`));
    planes = readScene(sceneryFile(`${stageId}.scene`), sprites).map((layer) => {
      const drawGround = layer.map.length > 0 ? groundDrawer(layer) : undefined;
      const drawMoving = movingPropDrawer(layer);
      return {
        overhead: layer.speed > 1,
        draw(gfx, scrolledPixels, time) {
          const moved = Math.round(scrolledPixels * layer.speed);
          drawGround?.(gfx, moved);
          drawMoving(gfx, moved, time);
        },
      };
    });
    stages.set(stageId, planes);
  }
  return planes;
}

/** Covers the screen with a stage's ground and whatever lies below it. `time` is in ticks. */
export function drawScenery(gfx: Gfx, stageId: string, scrolledPixels: number, time: number): void {
  for (const plane of planesOf(stageId)) if (!plane.overhead) plane.draw(gfx, scrolledPixels, time);
}

/** Draws the few things that hang over the ground enemies, and under everything that flies. */
export function drawOverhead(gfx: Gfx, stageId: string, scrolledPixels: number, time: number): void {
  for (const plane of planesOf(stageId)) if (plane.overhead) plane.draw(gfx, scrolledPixels, time);
}
