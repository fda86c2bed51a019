import { Application, Particle, ParticleContainer, Rectangle, Texture } from 'pixi.js';
import { kindsOf } from '../../../apps/arcade/barrage/workload.ts';
import { offer } from '../driver.ts';
import { CELL, plainBarrage, spriteSheet } from '../plain-barrage.ts';

offer(async (scene) => {
  const app = new Application();
  await app.init({ width: scene.width, height: scene.height, preference: 'webgl', antialias: false });
  document.body.append(app.canvas);
  const { source } = Texture.from(spriteSheet(scene));
  source.scaleMode = 'nearest';
  const textures = kindsOf(scene).map(
    ({ bitmap }, at) => new Texture({ source, frame: new Rectangle(at * CELL, 0, bitmap.width, bitmap.height) }),
  );
  const { shots, step, progress } = plainBarrage(scene, (index, x, y) => {
    const particle = particles[index]!;
    particle.x = x;
    particle.y = y;
  });
  const particles: Particle[] = shots.map(
    ({ x, y, kind }) => new Particle({ texture: textures[kind]!, x, y, anchorX: 0.5, anchorY: 0.5 }),
  );
  const container = new ParticleContainer({ dynamicProperties: { position: true }, particles });
  container.update();
  app.stage.addChild(container);
  app.ticker.add(step);
  return progress;
});
