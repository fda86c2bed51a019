import { ok, strictEqual } from 'node:assert';
import { deflateSync, inflateSync, unzlibSync, zlibSync } from 'fflate';
import { FileError, type Game, Random, readSong, Session, type TextFile } from 'tamaya';
import { filmOf, readReplayHeader } from 'tamaya/replay';
import { readSave, writeSave } from '../../../apps/arcade/saves/save-file.ts';
import { LinkError, unpackLink } from '../../../apps/workshop/projects/link.ts';
import cavern from '../../../games/cavern/game.ts';
import { preview } from '../../../games/swarm/preview.ts';
import { formatOf } from '../../../src/cli/format.ts';
import { joinFile, splitFile } from '../../../src/replay/header.ts';
import { findUnsafeState } from '../../../src/testing/unsafe-state.ts';
import { randomHands } from '../play/hands.ts';

/** One way in for users' files. */
export interface Reader {
  name: string;
  /** Paths of files that it accepts. */
  samples: readonly string[];
  /** For a format with a checksum or packing: changes what is inside, and seals the file again. */
  inside?(sample: Uint8Array, change: (part: Uint8Array) => Uint8Array): Uint8Array;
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

/** A map that is not a Cavern stage is refused only when it is asked to be one. */
const drawAndFly: Reader['use'] = async (file) => {
  await checkAndRender(file);
  const stage = await (await formatOf(file)!.read(file, {})).stage?.();
  if (stage) playStage(cavern, stage, 30);
};

const importSave: Reader['use'] = (file) => {
  const save = readSave(file);
  const text = writeSave(save);
  strictEqual(writeSave(readSave({ ...file, text })), text);
  for (const { run, bytes } of save.recordings) ok(run.score === readReplayHeader(bytes).result.score);
};

const followLink: Reader['use'] = async ({ name, text }) => {
  const creation = await unpackLink(text.split('/')).catch((error: unknown) => {
    throw error instanceof LinkError ? new FileError({ file: name }, error.problem) : error;
  });
  playStage(cavern, { name: 'the stage', text: creation.text }, 30);
};

const linkContent: Reader['inside'] = (sample, change) => {
  const [version, data] = Buffer.from(sample).toString().split('/');
  const packed = zlibSync(change(unzlibSync(Buffer.from(data!, 'base64url'))));
  return Buffer.from(`${version}/${Buffer.from(packed).toString('base64url')}`);
};

const fixtures = (...names: string[]): string[] => names.map((name) => `tests/endurance/readers/fixtures/${name}`);
const SOUNDS = ['tone-24-bit.wav', 'tone.flac', 'tone.ogg'].map((name) => `src/cli/imported/fixtures/${name}`);
const REPLAYS = ['cavern', 'swarm', 'bugs', 'ship'].map((game) => `tests/replays/${game}.replay`);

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
  { name: 'sprites', samples: fixtures('ship.sprites'), use: checkAndRender },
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
  { name: 'Tiled XML', samples: fixtures('map.tmx'), use: drawAndFly },
  { name: 'Tiled JSON', samples: fixtures('map.tmj'), use: drawAndFly },
  { name: 'Aseprite', samples: fixtures('things.json'), use: checkAndRender },
  { name: 'PNG', samples: fixtures('ground.png', 'interlaced.png'), use: checkAndRender },
  { name: 'sound files', samples: SOUNDS, use: checkAndRender },
  { name: 'saves', samples: fixtures('save.json'), use: importSave },
  { name: 'links', samples: fixtures('stage.link'), use: followLink },
  { name: 'content in links', samples: fixtures('stage.link'), inside: linkContent, use: followLink },
];
