import { Game, type Scene } from 'phaser';
import { meteors, stepMeteors } from '../plain-meteors.ts';

function create(this: Scene): void {
  const { left, right, space } = this.input.keyboard!.createCursorKeys();
  const shapes = this.add.graphics();
  const text = this.add.text(80, 80, '').setOrigin(0.5);
  this.events.on('update', () => {
    const sound = stepMeteors(left.isDown, right.isDown, space.isDown);
    // Phaser plays only recordings, and the smallest would be larger than ZzFX.
    if (sound) void import('zzfx').then(({ zzfx }) => zzfx(...sound));
    shapes.clear().fillStyle(0x44eeff).fillCircle(meteors.ship.x, meteors.ship.y, 2).fillStyle(0xff9922);
    for (const { x, y } of meteors.rocks) shapes.fillCircle(x, y, 6);
    text.setText(meteors.message);
  });
}

new Game({ width: 160, height: 200, banner: false, scene: { create } });
