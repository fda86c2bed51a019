import { burst, type Colour, clamp, type Effect, type Gfx, type Point, velocity } from 'tamaya';
import { CREAM, easeOut, envelope, GOLD, GOLDEN_ANGLE, label, MIDDLE, MINT } from './style.ts';

/** Fire is yellow and white, and everything of the player's is green, so that neither passes for a bullet. */
const EMBERS = ['white', '#fff0a0', '#e8b848', '#8a6a40'];
const GREENS = ['white', '#c8ffd8', '#5ef0a0', '#1f9a70'];

const embers = (radius: number, sparks: number, ticks: number): Effect =>
  burst({ radius, sparks, ticks, puffs: 0, colours: EMBERS });
const [fewEmbers, manyEmbers] = [embers(26, 9, 26), embers(58, 26, 46)];

/** Plays an explosion's sprite once. Its smoke thins out, so as not to pass for an enemy. */
function blast(gfx: Gfx, name: string, at: Point, age: number): void {
  const left = 1 - age / gfx.find(name).ticks.reduce((sum, ticks) => sum + ticks);
  if (age >= 0 && left > 0) gfx.sprite(name, at, { age, alpha: left * 2.5 });
}

function shockwave(gfx: Gfx, { x, y }: Point, radius: number, part: number, colour: Colour = CREAM): void {
  if (part >= 0 && part < 1)
    gfx.ring({ x, y, radius: radius * easeOut(part) }, colour, 1 + 3 * (1 - part), 0.8 - part * 0.8);
}

const offset = ({ x, y }: Point, direction: number, reach: number): Point => {
  const step = velocity(direction, reach);
  return { x: x + step.x, y: y + step.y };
};

/** A chrysanthemum shell: rays of sparks that slow down, droop and fade. `part` runs from 0 to 1. */
export function firework(gfx: Gfx, at: Point, radius: number, part: number, colours: readonly Colour[]): void {
  if (part < 0 || part >= 1) return;
  const rays = Math.round(8 + radius / 8);
  for (let ray = 0; ray < rays * 2; ray++) {
    for (let trail = colours.length * 2 - 1; trail >= 0; trail--) {
      const then = Math.max(part - trail * (0.012 + part * 0.04), 0);
      const { x, y } = offset(at, (ray * 180) / rays, radius * (ray & 1 ? 0.62 : 1) * easeOut(then));
      const size = trail < 4 && part < 0.8 ? 2 : 1;
      gfx.rect(x, y + then * then * radius * 0.2, size, size, colours[trail >> 1]!, Math.min((1 - part) * 3, 1));
    }
  }
}

/** A large blast with smaller ones going off around it. */
function cluster(reach: number, blasts: number, shake: number): Effect {
  return {
    ticks: 30 + blasts * 4,
    shake,
    draw(gfx, event, age, random) {
      shockwave(gfx, event, reach * 2.6, age / 22);
      for (let next = 1; next <= blasts; next++) {
        blast(
          gfx,
          'blast-medium',
          offset(event, next * GOLDEN_ANGLE + event.tick, random.between(0.6, 1) * reach),
          age - next * 3,
        );
      }
      blast(gfx, 'blast-large', event, age);
      manyEmbers.draw!(gfx, event, age, random);
    },
  };
}

function caption(words: string, colour: Colour): Effect {
  return {
    ticks: 50,
    draw(gfx, { x, y }, age) {
      shockwave(gfx, { x, y }, 26, age / 18, colour);
      label(gfx, words, clamp(x, 28, gfx.width - 28), y - 18 - 12 * easeOut(age / 30), colour);
    },
  };
}

const wreckage = cluster(48, 16, 0);
const shipWreck = cluster(18, 4, 0);

export const effects: Record<string, Effect> = {
  hit: burst({ radius: 10, ticks: 9, sparks: 4, puffs: 1, colours: GREENS }),
  armour: burst({ radius: 7, ticks: 7, sparks: 3, puffs: 0, colours: ['white', 'silver'] }),
  graze: burst({ radius: 17, ticks: 14, sparks: 4, puffs: 0, colours: ['white', MINT] }),
  pickup: burst({ radius: 13, ticks: 14, sparks: 6, puffs: 0, colours: ['white', GOLD] }),
  explosion: {
    ticks: 28,
    draw(gfx, event, age, random) {
      blast(gfx, event.value > 7 ? 'blast-medium' : 'blast-small', event, age);
      fewEmbers.draw!(gfx, event, age, random);
    },
  },
  bigExplosion: cluster(18, 3, 2),
  partBreak: cluster(20, 5, 4),
  midbossDeath: { ...cluster(34, 9, 6), flash: CREAM },
  bossDeath: {
    ticks: 170,
    shake: 7,
    flash: 'white',
    draw(gfx, event, age, random) {
      for (let wave = 0; wave < 3; wave++) shockwave(gfx, event, 300, (age - wave * 9) / 70);
      wreckage.draw!(gfx, event, age, random);
      firework(gfx, event, 150, age / 110, EMBERS);
      for (let shell = 0; shell < 6; shell++) {
        const at = offset({ x: MIDDLE, y: 120 }, shell * GOLDEN_ANGLE, 70);
        firework(gfx, at, 46, (age - 26 - shell * 15) / 66, shell & 1 ? GREENS : EMBERS);
      }
    },
  },
  attackEnd: { ticks: 30, shake: 3, draw: (gfx, event, age) => shockwave(gfx, event, 260, age / 30) },
  attackBonus: {
    ticks: 95,
    draw(gfx, { value }, age) {
      const alpha = Math.min((95 - age) / 12, 1);
      label(gfx, 'FLAWLESS', MIDDLE, 150 - 8 * easeOut(age / 20), MINT, { alpha });
      label(gfx, `+${value}`, MIDDLE, 162 - 8 * easeOut(age / 20), GOLD, { alpha, scale: 2 });
    },
  },
  bounty: {
    ticks: 100,
    draw(gfx, { value }, age) {
      const alpha = envelope(age, 100, 8);
      label(gfx, 'BOUNTY', MIDDLE, 206 - 8 * easeOut(age / 20), MINT, { alpha });
      label(gfx, `+${value}`, MIDDLE, 218 - 8 * easeOut(age / 20), GOLD, { alpha, scale: 2 });
    },
  },
  points: {
    ticks: 64,
    draw(gfx, { x, y, value }, age) {
      // It waits for the brightest part of the explosion to pass.
      const alpha = envelope(age - 14, 50, 6);
      label(gfx, value, x, y - 6 - 20 * easeOut(age / 50), value >= 4000 ? GOLD : CREAM, { alpha });
    },
  },
  powerUp: caption('POWER UP', MINT),
  bombUp: caption('BOMB', MINT),
  autoBomb: caption('SAVED', MINT),
  extend: caption('1UP', GOLD),
  struck: { ticks: 8, draw: (gfx, { x, y }, age) => gfx.ring({ x, y, radius: 44 - age * 5 }, 'white', 2) },
  death: {
    ticks: 60,
    shake: 6,
    flash: '#f55',
    draw(gfx, event, age, random) {
      shockwave(gfx, event, 320, age / 45, MINT);
      shipWreck.draw!(gfx, event, age, random);
      firework(gfx, event, 70, age / 60, GREENS);
    },
  },
  bomb: {
    ticks: 110,
    shake: 4,
    flash: MINT,
    draw(gfx, event, age) {
      for (let wave = 0; wave < 3; wave++) shockwave(gfx, event, 340, (age - wave * 12) / 60, MINT);
      firework(gfx, event, 170, age / 80, GREENS);
      for (let shell = 0; shell < 7; shell++) {
        const at = offset({ x: MIDDLE, y: 125 }, shell * GOLDEN_ANGLE + event.tick, 42 + shell * 7);
        blast(gfx, 'blast-large', at, age - 8 - shell * 9);
        firework(gfx, at, 56, (age - 8 - shell * 9) / 48, GREENS);
      }
    },
  },
};
