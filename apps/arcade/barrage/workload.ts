import { type Bitmap, Random, toPixel } from 'tamaya';

/** One barrage. The benchmark gives the same one to every engine. */
export interface Scene {
  width: number;
  height: number;
  count: number;
  /** Sixteen sprites of eight sizes, in place of one that is 8 by 8. */
  mixed: boolean;
}

/** One kind of bullet. */
export interface Kind {
  bitmap: Bitmap;
  radius: number;
}

/** A bullet as it starts. `kind` is its place in `kindsOf`. */
export interface Shot {
  x: number;
  y: number;
  dx: number;
  dy: number;
  kind: number;
}

const COLOURS = ['pink', 'orange', 'yellow', 'cyan', 'lime', 'magenta', 'red', 'blue'];

function kind(side: number, colour: string, isDiamond: boolean): Kind {
  const pixels = new Int32Array(side * side).map((_, at) => {
    const x = Math.abs((at % side) + 0.5 - side / 2);
    const y = Math.abs(Math.floor(at / side) + 0.5 - side / 2);
    const out = isDiamond ? x + y - 0.5 : Math.hypot(x, y);
    if (out > side / 2) return 0;
    return toPixel(out > side / 2 - 1 ? '#214' : out > side / 5 ? colour : 'white');
  });
  return { bitmap: { width: side, height: side, pixels }, radius: side / 2 - 1 };
}

export function kindsOf({ mixed }: Scene): Kind[] {
  if (!mixed) return [kind(8, 'pink', false)];
  return COLOURS.flatMap((colour, at) => [kind(5 + at, colour, false), kind(12 - at, colour, true)]);
}

export function playerOf({ width, height }: Scene): { x: number; y: number; radius: number } {
  return { x: width / 2, y: (height * 7) / 8, radius: 2 };
}

/** Every position is an odd number of sixteenths for ever, so no two engines can round one differently. */
export function shotsOf(scene: Scene): Shot[] {
  const random = new Random(1);
  const kinds = kindsOf(scene).length;
  const place = (side: number): number => (random.integer(0, side * 8 - 1) + 0.5) / 8;
  const pace = (): number => (random.integer(1, 12) * random.pick([-1, 1])) / 8;
  return Array.from({ length: scene.count }, () => ({
    x: place(scene.width),
    y: place(scene.height),
    dx: pace(),
    dy: pace(),
    kind: random.integer(0, kinds - 1),
  }));
}

/** A bullet that leaves by one edge comes back by the other. */
export function wrap(position: number, side: number): number {
  // Nearly every bullet stays inside, which this finds with one comparison.
  if (Math.abs(position - side * 0.5) < side * 0.5) return position;
  return position < 0 ? position + side : position >= side ? position - side : position;
}
