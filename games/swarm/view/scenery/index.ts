import { type Gfx, readSprites } from 'tamaya';
import { sceneryFile } from '../../content/scenery/index.ts';
import { groundOf } from './ground.ts';
import { movingPropDrawer } from './moving-props.ts';
import { readScene } from './read-scene.ts';

interface Plane {
  overhead: boolean;
  draw(gfx: Gfx, scrolledPixels: number, time: number): void;
  prepare(scrolledPixels: number): boolean;
}

/** A stage's files are read when it is first drawn or prepared. */
const stages = new Map<string, Plane[]>();

function planesOf(stageId: string): Plane[] {
  let planes = stages.get(stageId);
  if (!planes) {
    const sprites = readSprites(sceneryFile(`${stageId}.sprites`));
    planes = readScene(sceneryFile(`${stageId}.scene`), sprites).map((layer) => {
      const ground = layer.map.length > 0 ? groundOf(layer) : undefined;
      const drawMoving = movingPropDrawer(layer);
      return {
        overhead: layer.speed > 1,
        prepare: (scrolledPixels) => ground?.prepare(Math.round(scrolledPixels * layer.speed)) ?? false,
        draw(gfx, scrolledPixels, time) {
          const moved = Math.round(scrolledPixels * layer.speed);
          ground?.draw(gfx, moved);
          drawMoving(gfx, moved, time);
        },
      };
    });
    stages.set(stageId, planes);
  }
  return planes;
}

/** Paints a little of a screen that is to come. Called in each frame for a few seconds, it spares that screen a long frame. */
export function prepareScenery(stageId: string, scrolledPixels: number): void {
  planesOf(stageId).some((plane) => plane.prepare(scrolledPixels));
}

/** Covers the screen with a stage's ground and whatever lies below it. `time` is in ticks. */
export function drawScenery(gfx: Gfx, stageId: string, scrolledPixels: number, time: number): void {
  for (const plane of planesOf(stageId)) if (!plane.overhead) plane.draw(gfx, scrolledPixels, time);
}

/** Draws the few things that hang over the ground enemies, and under everything that flies. */
export function drawOverhead(gfx: Gfx, stageId: string, scrolledPixels: number, time: number): void {
  for (const plane of planesOf(stageId)) if (plane.overhead) plane.draw(gfx, scrolledPixels, time);
}
