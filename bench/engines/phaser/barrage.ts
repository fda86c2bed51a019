import { Game, type GameObjects, type Scene, WEBGL } from 'phaser';
import { kindsOf } from '../../../apps/arcade/barrage/workload.ts';
import { nextTask, offer, runFrame } from '../driver.ts';
import { CELL, plainBarrage, spriteSheet } from '../plain-barrage.ts';

offer(async (scene) => {
  const sides = kindsOf(scene).map(({ bitmap }) => bitmap.width);
  const bobs: GameObjects.Bob[] = [];
  const { shots, step, progress } = plainBarrage(scene, (index, x, y, kind) => {
    const bob = bobs[index]!;
    bob.x = x - sides[kind]! / 2;
    bob.y = y - sides[kind]! / 2;
  });
  function create(this: Scene): void {
    const sheet = this.textures.addCanvas('sheet', spriteSheet(scene))!;
    const frames = sides.map((side, at) => sheet.add(`kind${at}`, 0, at * CELL, 0, side, side)!);
    const blitter = this.add.blitter(0, 0, 'sheet');
    for (const { x, y, kind } of shots) bobs.push(blitter.create(x, y, frames[kind]));
  }
  new Game({
    type: WEBGL,
    width: scene.width,
    height: scene.height,
    banner: false,
    audio: { noAudio: true },
    render: { antialias: false, antialiasGL: false, maxTextures: 1 },
    scene: { create, update: step },
  });
  while (bobs.length === 0) {
    await nextTask();
    runFrame();
  }
  return progress;
});
