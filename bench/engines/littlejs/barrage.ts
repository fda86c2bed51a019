import * as Little from 'littlejsengine';
import { kindsOf } from '../../../apps/arcade/barrage/workload.ts';
import { offer } from '../driver.ts';
import { CELL, plainBarrage, spriteSheet } from '../plain-barrage.ts';

offer(async (scene) => {
  const { width, height } = scene;
  const sheet = spriteSheet(scene);
  const sides = kindsOf(scene).map(({ bitmap }) => bitmap.width);
  const [across, down] = [1 / sheet.width, 1 / sheet.height];
  // Its y axis points up.
  const { step, progress } = plainBarrage(scene, (_, x, y, kind) => {
    const side = sides[kind]!;
    const left = kind * CELL * across;
    Little.glDraw(x, height - y, side, side, 0, left, 0, left + side * across, side * down);
  });
  const nothing = (): void => {};
  Little.glSetAntialias(false);
  Little.setCanvasFixedSize(Little.vec2(width, height));
  Little.setCameraPos(Little.vec2(width / 2, height / 2));
  Little.setCameraScale(1);
  await Little.engineInit(nothing, nothing, nothing, step, nothing, [sheet.toDataURL()]);
  return progress;
});
