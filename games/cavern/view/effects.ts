import { burst, type Colour, type Effect, type Gfx, type Point, type Random, velocity } from 'tamaya';
import { BLAST_TICKS, BLASTS } from './fire.ts';

const INK = '#17142e';

function blast(gfx: Gfx, size: keyof typeof BLASTS, at: Point, age: number, random: Random): void {
  const pose = { age, flipX: random.chance(0.5) };
  if (age >= 0 && age < BLAST_TICKS) gfx.sprite(BLASTS[size](), { x: at.x, y: at.y - age / 6 }, pose);
}

/** Scraps that are thrown up and fall. */
function debris(gfx: Gfx, { x, y }: Point, age: number, random: Random, count: number, colours: Colour[]): void {
  for (let scrap = 0; scrap < count; scrap++) {
    const move = velocity(random.between(-110, 110), random.between(0.7, 2.4));
    const [life, colour] = [random.between(22, 48), random.pick(colours)];
    const size = age < life * 0.6 ? 2 : 1;
    if (age >= 0 && age < life) gfx.rect(x + move.x * age, y + move.y * age + age * age * 0.035, size, size, colour);
  }
}

function shockwave(gfx: Gfx, { x, y }: Point, spent: number, radius: number, colour: Colour): void {
  if (spent < 1) gfx.ring({ x, y, radius: radius * Math.sqrt(spent) + 4 }, colour, 3 - spent * 2, 1 - spent);
}

/** Words that rise from where something happened. */
function caption(words: (value: number) => string, colour: Colour): Effect {
  return {
    ticks: 70,
    draw(gfx, { x, y, value }, age) {
      const at = { x: x + age * 0.4, y: y - 14 - Math.sqrt(age) * 2 };
      gfx.text(words(value), at, { align: 'centre', colour, shadow: INK, alpha: (70 - age) / 15 });
    },
  };
}

const BASE_BLASTS = 16;
const WRECK_SPARK_GAP_TICKS = 8;

/** What each of the rules' events looks like. */
export const EFFECTS: Readonly<Record<string, Effect>> = {
  hit: burst({ radius: 10, ticks: 16, sparks: 7, puffs: 2 }),
  vanish: burst({ radius: 16, ticks: 24, sparks: 12, puffs: 2, colours: ['white', 'cyan', 'teal'] }),
  shatter: { ticks: BLAST_TICKS, draw: (gfx, at, age, random) => blast(gfx, 'small', at, age * 1.5, random) },
  explosion: {
    ticks: 48,
    draw(gfx, at, age, random) {
      shockwave(gfx, at, age / 12, 22, '#fff2c0');
      blast(gfx, 'medium', at, age * 1.25, random);
      debris(gfx, at, age, random, 12, ['#ffe45c', '#ff9a2e', '#cfe0f5']);
    },
  },
  launch: {
    ticks: 40,
    draw(gfx, { x, y }, age, random) {
      for (let puff = 0; puff < 6; puff++) {
        const at = { x: x + random.between(-2.6, 2.6) * Math.sqrt(age), y: y + 6 - random.next() * age * 0.15 };
        gfx.circle({ ...at, radius: 2 + age / 14 }, '#e8dce8', 0.6 * (1 - age / 40));
      }
    },
  },
  refuel: caption(() => '+FUEL', '#ffe45c'),
  mystery: caption(String, '#7df5ff'),
  extraLife: caption(() => 'EXTRA SHIP', '#8dff7a'),
  death: { ticks: 30, shake: 4, flash: '#f55', draw: (gfx, at, age) => shockwave(gfx, at, age / 26, 70, '#7df5ff') },
  wreck: {
    ticks: 80,
    draw(gfx, at, age, random) {
      const own = age - at.value * WRECK_SPARK_GAP_TICKS;
      blast(gfx, 'large', at, own * 0.75, random);
      debris(gfx, at, own * 0.8, random, 14, ['#fff', '#8ea3c8', '#f0424a', '#7df5ff']);
    },
  },
  clear: {
    ticks: 150,
    shake: 4,
    flash: 'white',
    draw(gfx, { x, y }, age, random) {
      shockwave(gfx, { x, y }, age / 50, 240, '#fff2c0');
      for (let order = 0; order < BASE_BLASTS; order++) {
        const at = { x: x + random.between(-3, 3) * (4 + order), y: y - order * random.between(3, 9) };
        blast(gfx, order % 3 ? 'medium' : 'large', at, age - order * 6, random);
        debris(gfx, at, age - order * 6, random, 6, ['#fff', '#ffe45c', '#ff7070']);
      }
    },
  },
};
