import { Bullets, drawBullets, Gfx, Random, strike } from 'tamaya';
import { SoftwareRenderer } from '../../src/gfx/software.ts';
import { type Figure, medianMilliseconds, milliseconds, percentile, type Suite } from '../suite.ts';

const WIDTH = 240;
const HEIGHT = 320;
const SCREEN = { x: WIDTH / 2, y: HEIGHT / 2, width: WIDTH, height: HEIGHT };
const PLAYER = { x: 120, y: 280, radius: 2 };
const COLOURS = ['pink', 'red', 'orange', 'yellow', 'lime', 'cyan', 'blue', 'purple'];

/** Drawn 8 pixels across. */
const ONE_STYLE = { orb: { radius: 2.5 } };
const MIXED_STYLES = Object.fromEntries(
  COLOURS.flatMap((colour) => [
    [`orb-${colour}`, { radius: 2.5, colour }],
    [`needle-${colour}`, { radius: 1, colour, facing: true }],
  ]),
);

/** A pool, and a function that replaces the bullets that have left it. */
function storm(styles: Bullets['styles'], count: number): { bullets: Bullets; refill(): void } {
  const bullets = new Bullets(styles);
  const names = Object.keys(styles);
  const random = new Random(1);
  const at = { x: 0, y: 0 };
  const refill = (): void => {
    while (bullets.count < count) {
      at.x = random.between(0, WIDTH);
      at.y = random.between(0, HEIGHT);
      bullets.add(random.pick(names), at, random.between(0, 360), random.between(0.5, 2));
    }
  };
  refill();
  return { bullets, refill };
}

function frames(what: string, styles: Bullets['styles'], count: number, runs: number): Figure[] {
  const { bullets, refill } = storm(styles, count);
  const gfx = new Gfx(WIDTH, HEIGHT);
  const renderer = new SoftwareRenderer(WIDTH, HEIGHT);
  let hits = 0;
  const samples = Array.from({ length: runs }, () => {
    const listed = milliseconds(() => {
      bullets.move(SCREEN);
      refill();
      hits += bullets.hits(PLAYER);
      gfx.clear();
      drawBullets(gfx, bullets);
    });
    return { listed, whole: listed + milliseconds(() => renderer.render(gfx.list)) };
  });
  if (gfx.list.crowds?.bulletCount !== count || hits === 0)
    throw new Error('The bullets were not all drawn and tested.');
  const name = `${count.toLocaleString('en')} ${what}`;
  const median = (part: 'listed' | 'whole'): number =>
    percentile(
      samples.map((sample) => sample[part]),
      0.5,
    );
  return [
    { name: `${name}: move, cull, hit-test, list`, value: median('listed'), unit: 'ms' },
    { name: `${name}: whole software frame`, value: median('whole'), unit: 'ms' },
  ];
}

function snapshot(count: number, runs: number): Figure {
  const { bullets } = storm(ONE_STYLE, count);
  const thousand = (): void => {
    for (let copy = 0; copy < 1000; copy++) bullets.clone();
  };
  return { name: `snapshot of ${count} bullets`, value: medianMilliseconds(thousand, runs), unit: 'µs' };
}

/** The field grows with the count, so that each shot has as many neighbours at every size. */
function shotsAgainstEnemies(count: number, runs: number): Figure {
  const random = new Random(1);
  const side = Math.sqrt(count) * 40;
  const anywhere = (): { x: number; y: number } => ({ x: random.between(0, side), y: random.between(0, side) });
  const enemies = Array.from({ length: count }, () => Object.assign(anywhere(), { radius: 8 }));
  const shots = new Bullets(ONE_STYLE);
  while (shots.count < count) shots.add('orb', anywhere(), 0, 8);
  const value = medianMilliseconds(() => strike(shots, enemies, () => false), runs);
  return { name: `${count.toLocaleString('en')} shots against as many enemies`, value, unit: 'ms' };
}

export default (({ quick }) => {
  const runs = quick ? 20 : 300;
  return [
    ...[1000, 50_000, 200_000].flatMap((count) => frames('bullets', ONE_STYLE, count, runs)),
    ...frames('bullets in 16 styles', MIXED_STYLES, 50_000, runs),
    ...[100, 2000].map((count) => snapshot(count, runs / 10)),
    ...[1000, 10_000].map((count) => shotsAgainstEnemies(count, runs / 2)),
  ];
}) satisfies Suite;
