import { defineGame, sprite } from 'tamaya';

const green = sprite(
  { g: 'green', l: 'lime', w: 'white' },
  `
  .l....l.
  ..gggg..
  ..wggw..
  lggggggl
  .glgggg.
  lggggggl
  .gggggg.
  l.gggg.l`,
);

export default defineGame({
  id: 'bugs-tutorial',
  title: 'Bugs',
  screen: { width: 240, height: 320 },
  background: '#101c18',
  sprites: { green },

  create: () => ({
    player: { x: 120, y: 292 },
  }),

  step() {},

  draw({ player }, gfx) {
    gfx.sprite('green', player, { scale: 2 });
    gfx.text('Hello, bugs!', { x: 120, y: 150 }, { align: 'centre' });
  },
});
