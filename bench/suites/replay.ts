import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { CATALOGUE } from '../../games/catalogue.ts';
import { solve } from '../../src/autopilot/index.ts';
import { type Game, Random, type Replay, Session } from '../../src/index.ts';
import {
  decodeReplay,
  encodeGif,
  encodeReplay,
  filmOf,
  readReplayHeader,
  verifyReplay,
} from '../../src/replay/index.ts';
import { type Figure, medianMilliseconds, milliseconds, percentile, type Suite } from '../suite.ts';

const HOUR_TICKS = 216_000;
const CLIP = { from: 600, to: 1200 };

function usedMegabytes(): number {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  // Array buffers are freed on the second pass.
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

/** A long run with no search: the game starts over with the same random numbers each time the replay ends. */
function looped(game: Game, demo: Replay, ticks: number): Session {
  const length = demo.result.tick - 1;
  const firstRandom = new Random(demo.seed).state;
  const step: Game['step'] = (state, context) => {
    game.step(state, { ...context, tick: ((context.tick - 1) % length) + 1 });
    if (context.tick % length > 0) return;
    context.random.state = firstRandom;
    Object.assign(state as object, game.create(context));
  };
  const inputs = Array.from({ length: ticks * 2 }, (_, at) => demo.inputs[at % (length * 2)]!);
  return new Session({ ...game, step }, { ...demo, inputs });
}

function rewindFigures(game: Game, demo: Replay, ticks: number): Figure[] {
  const before = usedMegabytes();
  const session = looped(game, demo, ticks);
  session.seek(ticks);
  if (session.tick < ticks) throw new Error(`The looped run of ${game.id} ended early.`);
  const memory = usedMegabytes() - before;
  const random = new Random(1);
  const seekTime = (tick: number): number => {
    session.seek(0);
    return milliseconds(() => session.seek(tick));
  };
  const goals = Array.from({ length: 300 }, () => random.integer(0, ticks));
  // The better of two tries leaves out time that the machine gave to other programs.
  const seeks = goals.map((tick) => Math.min(seekTime(tick), seekTime(tick)));
  const run = `${ticks / 3600} minutes`;
  return [
    { name: `memory of ${run}`, value: memory, unit: 'MB' },
    { name: `seek in ${run}, median`, value: percentile(seeks, 0.5), unit: 'ms' },
    { name: `seek in ${run}, slowest`, value: percentile(seeks, 1), unit: 'ms' },
  ];
}

function fileFigures(game: Game, demo: Replay, bytes: Uint8Array): Figure[] {
  const timed = (name: string, work: () => unknown): Figure => ({ name, value: medianMilliseconds(work), unit: 'ms' });
  const gif = (): Uint8Array => encodeGif(filmOf(game, new Session(game, demo)), CLIP);
  return [
    { name: `file of ${demo.checksums.length} s`, value: bytes.length / 1000, unit: 'KB' },
    timed('encode', () => encodeReplay(demo)),
    timed('decode', () => decodeReplay(bytes, game)),
    timed('read 1,000 headers', () => Array.from({ length: 1000 }, () => readReplayHeader(bytes))),
    timed('verify', () => verifyReplay(game, demo)),
    { name: 'GIF of 10 s, size', value: gif().length / 1000, unit: 'KB' },
    { name: 'GIF of 10 s, time', value: milliseconds(gif), unit: 'ms' },
  ];
}

export default (async ({ quick }) => {
  const figures: Figure[] = [];
  for (const id of quick ? ['cavern'] : ['cavern', 'swarm']) {
    const game = await CATALOGUE.get(id)!();
    const bytes = readFileSync(`games/${id}/demo.replay`);
    const demo = decodeReplay(bytes, game);
    const heaviest = id === 'swarm' ? solve(game, { options: { stage: 5, difficulty: 'hard' } }).replay : demo;
    const own = [...fileFigures(game, demo, bytes), ...rewindFigures(game, heaviest, HOUR_TICKS / (quick ? 10 : 1))];
    figures.push(...own.map((figure) => ({ ...figure, name: `${id}: ${figure.name}` })));
  }
  return figures;
}) satisfies Suite;
