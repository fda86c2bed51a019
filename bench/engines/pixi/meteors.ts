import { Application, Graphics, Text } from 'pixi.js';
import { meteors, stepMeteors } from '../plain-meteors.ts';

// PixiJS has neither keyboard nor sound, so this takes the least that will do.
const held = new Set<string>();
addEventListener('keydown', ({ code }) => held.add(code));
addEventListener('keyup', ({ code }) => held.delete(code));

const app = new Application();
void app.init({ width: 160, height: 200 }).then(() => {
  const shapes = app.stage.addChild(new Graphics());
  const text = app.stage.addChild(new Text({ x: 80, y: 80, anchor: 0.5, style: { fill: 'white', fontSize: 16 } }));
  document.body.append(app.canvas);
  app.ticker.add(() => {
    const sound = stepMeteors(held.has('ArrowLeft'), held.has('ArrowRight'), held.has('Space'));
    if (sound) void import('zzfx').then(({ zzfx }) => zzfx(...sound));
    shapes.clear().circle(meteors.ship.x, meteors.ship.y, 2).fill('cyan');
    for (const { x, y } of meteors.rocks) shapes.circle(x, y, 6).fill('orange');
    text.text = meteors.message;
  });
});
