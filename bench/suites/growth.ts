import {
  Bullets,
  defineGame,
  drawTiles,
  Gfx,
  Random,
  readSong,
  readSprites,
  Session,
  sprite,
  strike,
  sweepTiles,
} from 'tamaya';
import { compilePattern } from 'tamaya/patterns';
import { decodeReplay, encodeReplay, filmOf } from 'tamaya/replay';
import cavern from '../../games/cavern/game.ts';
import jumper from '../../games/lessons/jumper.ts';
import swarm from '../../games/swarm/game.ts';
import { SoftwareRenderer } from '../../src/gfx/software.ts';
import { percentile, type Suite } from '../suite.ts';

/** What it counts, its usual size, and a way to set up that much work. */
type Job = [what: string, usual: number, setUp: (size: number) => () => unknown];

const [WIDTH, HEIGHT] = [240, 320];
const SAMPLE_MILLISECONDS = 30;

const list = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, at) => make(at));
const lines = (count: number, make: (index: number) => string): string => list(count, make).join('\n');
const BLOCK = lines(16, () => '.rrrrwwwwwwrrrr.');
const art = () => sprite({ r: 'red', w: 'white' }, BLOCK);

function scattered(count: number, scale = 1, random = new Random(count)) {
  return list(count, () => ({ x: random.between(0, WIDTH * scale), y: random.between(0, HEIGHT * scale), radius: 8 }));
}

function frameOf(draw: (gfx: Gfx, frame: number) => void): () => void {
  const [gfx, renderer] = [new Gfx(WIDTH, HEIGHT), new SoftwareRenderer(WIDTH, HEIGHT)];
  return () => {
    gfx.clear();
    draw(gfx, gfx.time++);
    renderer.render(gfx.list);
  };
}

const sprites =
  (style: (frame: number) => Parameters<Gfx['sprite']>[2]): Job[2] =>
  (count) => {
    const [picture, places] = [art(), scattered(count)];
    return frameOf((gfx, frame) => {
      for (const [index, at] of places.entries()) gfx.sprite(picture, at, style(frame + index));
    });
  };

function tileMap(columns: number) {
  const cells = new Uint8Array(columns * 100).map((_, at) => at % 3);
  return {
    columns,
    rows: 100,
    tileWidth: 16,
    tileHeight: 16,
    cells,
    shapes: ['empty', 'solid', 'bottomLeft'] as const,
  };
}

function explosions(count: number): () => unknown {
  const places = scattered(count);
  const game = defineGame({
    id: 'explosions',
    screen: { width: WIDTH, height: HEIGHT },
    create: () => ({}),
    step(_, { tick, emit }) {
      for (let index = tick - 1; index < count; index += 20) emit('explosion', places[index]);
    },
    draw() {},
  });
  const film = filmOf(game, new Session(game, { inputs: list(40, () => 0) }));
  return () => film.frame(20);
}

function shotsAndTargets(count: number): () => unknown {
  // The field grows too, so that crowding stays the same.
  const scale = Math.sqrt(count / 200);
  const [shots, targets] = [new Bullets({ shot: { radius: 2 } }), scattered(count / 4, scale)];
  for (const at of scattered(count, scale)) shots.add('shot', at, 0, 8);
  return () => strike(shots, targets, () => false);
}

function recorded(ticks: number): Session {
  const random = new Random(1);
  const session = new Session(jumper);
  for (let held = 0; session.tick < ticks; session.advance(held)) if (random.chance(0.1)) held = random.integer(0, 31);
  return session;
}

/** Sets up once, and repeats only `work`. */
const given =
  <Subject>(make: (size: number) => Subject, work: (subject: Subject) => unknown): Job[2] =>
  (size) => {
    const subject = make(size);
    return () => work(subject);
  };
const reading = (write: (size: number) => string, read: (file: { name: string; text: string }) => unknown): Job[2] =>
  given((size) => ({ name: 'a', text: write(size) }), read);

const FIRE = '<fire><direction>$rand * 360</direction><speed>1 + $rank</speed><bullet/></fire><wait>2</wait>';
const seeking = new Random(1);

const JOBS: Job[] = [
  ['A frame of 16×16 sprites', 200, sprites(() => ({}))],
  ['A frame of turning sprites', 200, sprites((frame) => ({ angle: frame * 5 }))],
  ['A frame of translucent sprites', 200, sprites(() => ({ alpha: 0.5 }))],
  ['A frame of tinted sprites', 200, sprites(() => ({ tint: 'cyan' }))],
  [
    'A frame of circles',
    200,
    (count) => {
      const circles = scattered(count);
      return frameOf((gfx) => {
        for (const circle of circles) gfx.circle(circle, 'red');
      });
    },
  ],
  [
    'A frame of 20-letter labels',
    20,
    (count) => {
      const places = scattered(count);
      return frameOf((gfx) => {
        for (const at of places) gfx.text('SCORE 0001234500 x08', at, { align: 'centre', shadow: 'navy' });
      });
    },
  ],
  ['A frame of explosions', 10, explosions],
  [
    'A frame of a tile map, by its columns',
    1000,
    (columns) => {
      const [map, tiles] = [tileMap(columns), [undefined, art(), art()]];
      return frameOf((gfx, frame) => drawTiles(gfx, map, tiles, { x: -(frame % 1000), y: 0 }));
    },
  ],
  [
    '100 sweeps through a tile map, by its columns',
    1000,
    given(
      (columns) => ({ map: tileMap(columns), circles: scattered(100, 5) }),
      ({ map, circles }) => circles.map((circle) => sweepTiles(map, circle, { x: 4, y: 3 })),
    ),
  ],
  ['Shots against a quarter as many targets', 200, shotsAndTargets],
  ['A seek in a run, by its ticks', 20_000, given(recorded, (run) => run.seek(seeking.integer(0, run.length)))],
  ['A fork of a run, by its ticks', 20_000, given(recorded, (run) => run.fork())],
  [
    'Saving and opening a replay, by its ticks',
    20_000,
    given(recorded, (run) => decodeReplay(encodeReplay(run.toReplay()), jumper)),
  ],
  [
    'Reading 16×16 sprites',
    100,
    reading((n) => `r: red\nw: white\n${lines(n, (at) => `[s${at}]\n${BLOCK}`)}`, readSprites),
  ],
  [
    'Reading a song, by its bars',
    80,
    reading(
      (n) => lines(n / 8, (at) => `[p${at}]\nchords: ${'Am | F | '.repeat(4)}\narp: 1358 1358\ndrums: k.s.`),
      readSong,
    ),
  ],
  [
    'Reading BulletML, by its shots',
    100,
    reading(
      (n) => `<bulletml><action label="top">${FIRE.repeat(n)}</action></bulletml>`,
      ({ text }) => compilePattern(text),
    ),
  ],
  [
    'Reading a Cavern stage, by its sections',
    6,
    reading(
      (n) => lines(n, () => `[A]\n${'...M..F..B'.repeat(25)}\n${lines(8, () => '#'.repeat(250))}`),
      (file) => cavern.withStage!(cavern.content!, file),
    ),
  ],
  [
    'Reading a Swarm stage, by its waves',
    100,
    reading(
      (n) => `[timeline]\n${lines(n, () => '+1 gnat hook count=6')}`,
      (file) => new Session(swarm, { content: swarm.withStage!(swarm.content!, file) }),
    ),
  ],
];

/** Processor time, since the figures are compared with each other and a busy machine would skew them. */
function millisecondsEach(work: () => unknown, samples: number): number {
  const sample = (): number => {
    const start = process.cpuUsage();
    for (let repeats = 1, done = 0; ; repeats *= 2) {
      for (; done < repeats; done++) work();
      const { user, system } = process.cpuUsage(start);
      if (user + system > SAMPLE_MILLISECONDS * 1000) return (user + system) / 1000 / repeats;
    }
  };
  sample();
  return percentile(list(samples, sample), 0.4);
}

export default (({ quick }) =>
  JOBS.flatMap(([what, usual, setUp]) =>
    (quick ? [usual] : [usual, usual * 10]).map((size) => {
      const value = millisecondsEach(setUp(size), quick ? 1 : 5);
      return { name: `${what}: ${size.toLocaleString('en')}`, value, unit: 'ms' };
    }),
  )) satisfies Suite;
