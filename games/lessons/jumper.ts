// Lesson: the loop, objects and the gamepad.
import { clamp, defineGame, distance, sprite } from 'tamaya';

const robot = sprite(
  { r: 'red', o: '#223', w: 'white', s: '#abc', c: 'cyan', y: 'orange', b: '#c51' },
  `
  .....rr.....
  .....oo.....
  ..oooooooo..
  .owwwwwwwso.
  .owooooooso.
  .owocoocoso.
  .owocoocoso.
  .owooooooso.
  .osssssssso.
  ..oooooooo..
  .ooyyyyyboo.
  owoyywwyboso
  owoyywwyboso
  osoyyyyyboso
  .oobbbbbboo.
  ..oooooooo..
  ..oso..oso..
  ..oso..oso..
  .owwso.owwso
  .ooooo.ooooo`,
);

interface Thing {
  type: 'cloud' | 'ground' | 'coin' | 'player';
  x: number;
  y: number;
  speedY: number;
}

const thing = (type: Thing['type'], x: number, y: number): Thing => ({ type, x, y, speedY: 0 });
const findPlayer = (objects: Thing[]): Thing => objects.find(({ type }) => type === 'player')!;

export default defineGame({
  id: 'jumper',
  title: 'Jumper',
  screen: { width: 320, height: 240 },
  background: '#48c',
  ticksPerSecond: 30,
  content: { groundY: 200, walkSpeed: 3, gravity: 0.5, jumpSpeed: -8, windSpeed: 0.25, coinReach: 14 },
  controls: { left: 'Walk', right: 'Walk', fire: 'Jump' },
  // Frames a second and the held inputs. Every game has this overlay on a key.
  showOverlay: true,

  create: ({ content }) => ({
    objects: [
      thing('cloud', 70, 70),
      thing('cloud', 240, 44),
      thing('ground', 0, content.groundY),
      thing('coin', 220, 130),
      thing('player', 30, content.groundY),
    ],
    score: 0,
  }),

  // The loop: 30 times a second, `step` moves every object and then `draw` paints every object.
  step(state, { pad, content, random, emit }) {
    for (const it of state.objects) {
      if (it.type === 'cloud') {
        it.x = it.x < -40 ? 360 : it.x - content.windSpeed;
      } else if (it.type === 'coin') {
        const feet = findPlayer(state.objects);
        if (distance(it, { x: feet.x, y: feet.y - 10 }) > content.coinReach) continue;
        emit('pickup', it);
        state.score++;
        Object.assign(it, { x: random.between(20, 300), y: random.between(115, 165) });
      } else if (it.type === 'player') {
        if (it.y < content.groundY) it.speedY += content.gravity;
        else if (pad.fire) {
          it.speedY = content.jumpSpeed;
          emit('jump');
        }
        it.x = clamp(it.x + pad.x * content.walkSpeed, 0, 320);
        it.y = Math.min(it.y + it.speedY, content.groundY);
        if (it.y === content.groundY) it.speedY = 0;
      }
    }
  },

  draw({ objects, score }, gfx) {
    for (const { type, x, y } of objects) {
      if (type === 'cloud') {
        for (const side of [-16, 0, 18]) gfx.circle({ x: x + side, y, radius: side ? 10 : 15 }, '#def');
      } else if (type === 'ground') {
        gfx.rect(x, y, 320, 40, 'brown');
        gfx.rect(x, y, 320, 6, 'green');
      } else if (type === 'coin') gfx.ring({ x, y, radius: 6 }, 'yellow', 3);
      else gfx.sprite(robot, { x, y: y - robot.height / 2 });
    }
    gfx.text(`Coins ${score}`, { x: 314, y: 224 }, { align: 'right' });
  },

  summary({ objects, score }) {
    const { x, y } = findPlayer(objects);
    return { score, lives: 1, player: { x, y } };
  },
});
