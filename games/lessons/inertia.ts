// Lesson: movement that has weight.
import { approach, clamp, defineGame } from 'tamaya';

export default defineGame({
  id: 'inertia',
  title: 'Inertia',
  screen: { width: 320, height: 240 },
  background: '#0b1026',
  ticksPerSecond: 20,
  content: { topSpeed: 10, acceleration: 2, directSpeed: 5 },
  controls: { up: 'Move', down: 'Move', left: 'Move', right: 'Move', bomb: 'Mode' },

  create: () => ({
    player: { x: 100, y: 100 },
    speed: { x: 0, y: 0 },
    hasInertia: true,
  }),

  step(state, { pad, content, emit }) {
    const { player, speed } = state;
    // `pad.bomb` would be true for as long as the button is down, and switch on every tick.
    if (pad.pressed.bomb) {
      state.hasInertia = !state.hasInertia;
      emit('pickup', player);
    }

    if (state.hasInertia) {
      // The keys choose a speed to aim for, and the real speed takes a few ticks to catch up.
      speed.x = approach(speed.x, pad.x * content.topSpeed, content.acceleration);
      speed.y = approach(speed.y, pad.y * content.topSpeed, content.acceleration);
    } else {
      speed.x = pad.x * content.directSpeed;
      speed.y = pad.y * content.directSpeed;
    }

    player.x = clamp(player.x + speed.x, 5, 315);
    player.y = clamp(player.y + speed.y, 7, 233);
    // An event leaves a mark that fades. The gaps between the marks show the speed.
    emit('trail', player);
  },

  effects: {
    trail: {
      ticks: 20,
      draw: (gfx, { x, y }, age) => gfx.circle({ x, y, radius: 1 }, 'cyan', 1 - age / 20),
    },
  },

  draw({ player, speed, hasInertia }, gfx) {
    for (let x = 20; x < 320; x += 20) gfx.rect(x, 0, 1, 240, '#172048');
    for (let y = 20; y < 240; y += 20) gfx.rect(0, y, 320, 1, '#172048');
    gfx.effects();

    const colour = hasInertia ? 'cyan' : 'orange';
    gfx.line(player, { x: player.x + speed.x * 3, y: player.y + speed.y * 3 }, colour);
    gfx.text('A', { x: player.x, y: player.y - 7 }, { align: 'centre', scale: 2 });
    gfx.text(`Mode: ${hasInertia ? 'inertia' : 'direct'}`, { x: 6, y: 6 }, { colour });
    gfx.text(`Speed x: ${speed.x}\nSpeed y: ${speed.y}`, { x: 6, y: 16 });
  },
});
