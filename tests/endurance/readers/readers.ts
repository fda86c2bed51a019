import { deflateSync, inflateSync } from 'fflate';
import { type Game, Random, readSong, Session, type TextFile } from 'tamaya';
import { filmOf } from 'tamaya/replay';
import { findUnsafeState } from 'tamaya/testing';
import cavern from '../../../games/cavern/game.ts';
import { preview } from '../../../games/swarm/preview.ts';
import { formatOf } from '../../../src/cli/format.ts';
import { joinFile, splitFile } from '../../../src/replay/header.ts';
import { randomHands } from '../play/hands.ts';

/** One way in for users' files. */
export interface Reader {
  name: string;
  /** Paths of files that it accepts. */
  samples: readonly string[];
  /** For a format with a checksum or packing: changes what is inside, and seals the file again. */
  inside?(sample: Uint8Array, change: (part: Uint8Array) => Uint8Array): Uint8Array | Promise<Uint8Array>;
  /** Reads a file and then uses what it holds. It may refuse with a `FileError`, and must throw nothing else. */
  use(file: TextFile & { bytes: Uint8Array }): void | Promise<void>;
}

const PICTURES = 3;

/** Plays a stage with random input, and draws it a few times. */
function playStage(game: Game, file: TextFile, ticks: number): void {
  const session = new Session(game, { content: game.withStage!(game.content, file) });
  const film = filmOf(game, session);
  const hands = randomHands(new Random(file.text.length));
  for (let picture = 1; picture <= PICTURES; picture++) {
    for (let tick = 0; tick < ticks / PICTURES; tick++) session.advance(hands());
    film.frame(session.tick);
    const unsafe = findUnsafeState(session.state);
    if (unsafe) throw new Error(unsafe);
  }
}

/** What `tamaya check` and `tamaya render` do. */
const checkAndRender: Reader['use'] = async (file) => {
  const reading = await formatOf(file)!.read(file, {});
  await reading.picture?.();
  const run = await reading.run?.();
  const film = run ? filmOf(run.game, run.session) : await reading.film?.();
  film?.frame(Math.min(film.length, 100));
};

const listen: Reader['use'] = (file) => {
  const [left, right] = [new Float32Array(8000), new Float32Array(8000)];
  readSong(file).stream(8000)(left, right);
  if (!left.every(Number.isFinite) || !right.every(Number.isFinite)) throw new Error('A sample is not a number.');
};

const replayContent: Reader['inside'] = (sample, change) => {
  const { header, parts } = splitFile(sample, 'sample');
  return joinFile(header, parts.with(0, deflateSync(change(inflateSync(parts[0]!)), { level: 1 })));
};

const REPLAYS = ['tests/replays/cavern.replay', 'tests/replays/bugs.replay', 'tests/replays/ship.replay'];

export const READERS: readonly Reader[] = [
  {
    name: 'Cavern stages',
    samples: ['games/cavern/fixtures/first-flight.cavern'],
    use: (file) => playStage(cavern, file, 450),
  },
  {
    name: 'Swarm stages',
    samples: ['games/swarm/stage/fixtures/garden.swarm'],
    use: (file) => playStage(preview, file, 1200),
  },
  { name: 'sprites', samples: ['tests/endurance/readers/fixtures/ship.sprites'], use: checkAndRender },
  {
    name: 'songs',
    samples: ['games/cavern/content/audio/maze.song', 'games/swarm/content/audio/boss.song'],
    use: listen,
  },
  {
    name: 'BulletML',
    samples: ['ambush', 'lighthouse', 'pinwheel', 'sunflower'].map((name) => `examples/patterns/${name}.xml`),
    use: checkAndRender,
  },
  { name: 'replays', samples: REPLAYS, use: checkAndRender },
  { name: 'content in replays', samples: REPLAYS, inside: replayContent, use: checkAndRender },
];
