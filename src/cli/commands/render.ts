import type { Command } from 'commander';
import type { Bitmap } from '../../gfx/bitmap.ts';
import { checkPictureSize, encodePng } from '../../gfx/png.ts';
import { type Film, filmOf } from '../../replay/film.ts';
import { encodeGif, MAX_GIF_FPS } from '../../replay/gif.ts';
import { USUAL_TICKS_PER_SECOND } from '../../sim/rules.ts';
import { fraction, GAME_FLAG, wholeNumber } from '../arguments.ts';
import { UsageError } from '../errors.ts';
import { writeOutput } from '../files.ts';
import { type Reading, type ReadOptions, readAnyFile } from '../format.ts';
import { count, JSON_FLAG, type OutputFlags, print } from '../output.ts';
import { storyboard } from '../pictures/storyboard.ts';
import { percent, withProgress } from '../progress.ts';

interface RenderFlags extends OutputFlags, ReadOptions {
  out: string;
  scale: number;
  fps: number;
  tick?: number;
  from?: number;
  to?: number;
  every?: number;
}

async function stillOf({ picture, description }: Reading): Promise<Bitmap> {
  if (!picture) throw new UsageError(`There is nothing to draw in ${description}.`);
  return picture();
}

async function filmIn(reading: Reading): Promise<Film> {
  if (reading.film) return reading.film();
  if (reading.run) return reading.run().then(({ game, session }) => filmOf(game, session));
  const still = await stillOf(reading);
  return { length: 0, ticksPerSecond: USUAL_TICKS_PER_SECOND, frame: () => still };
}

function rangeOf(film: Film, flags: RenderFlags): [number, number] {
  const { tick, from = tick ?? 0, to = tick ?? Math.min(from + (film.usualTicks ?? Infinity), film.length) } = flags;
  const last = Math.max(from, to);
  if (last > film.length) throw new UsageError(`There is no tick ${last}: the file ends at tick ${film.length}.`);
  if (from > to) throw new UsageError('--from is later than --to.');
  return [from, to];
}

async function toPng(reading: Reading, flags: RenderFlags): Promise<Uint8Array> {
  const { tick, every, scale } = flags;
  if (reading.picture && (tick ?? every) === undefined) return encodePng(await reading.picture(), scale);
  const film = await filmIn(reading);
  const [from, to] = rangeOf(film, flags);
  if (every === undefined) return encodePng(film.frame(to), scale);
  const grid = storyboard(film, Math.floor((to - from) / every) + 1, (place) => from + place * every);
  return encodePng(grid, scale);
}

async function toGif(reading: Reading, flags: RenderFlags): Promise<Uint8Array> {
  const { scale, fps } = flags;
  const film = await filmIn(reading);
  const [from, to] = rangeOf(film, flags);
  const { width, height } = film.frame(from);
  checkPictureSize(width * scale, height * scale);
  return withProgress((show) =>
    encodeGif(film, { from, to, scale, fps, onProgress: (done) => show(() => `Drawing: ${percent(done)}`) }),
  );
}

async function render(file: string, flags: RenderFlags): Promise<void> {
  const { out, tick, from, to, every } = flags;
  const isGif = /\.gif$/i.test(out);
  const hasRange = (from ?? to) !== undefined;
  if (!isGif && !/\.png$/i.test(out)) throw new UsageError('End the name after --out with .png or .gif.');
  if (tick !== undefined && (hasRange || every)) throw new UsageError('Give either --tick or a range, not both.');
  if (isGif && every) throw new UsageError('--every makes a PNG. For fewer frames in a GIF, use --fps.');
  if (!isGif && hasRange && !every) throw new UsageError('A PNG takes --tick, or --every for a grid of a range.');
  const bytes = await (isGif ? toGif : toPng)(await readAnyFile(file, flags), flags);
  writeOutput(out, bytes);
  print(flags, { file, out, bytes: bytes.length }, `Wrote ${out} (${count(bytes.length, 'byte')})`);
}

export default function addRender(program: Command): void {
  const anyTick = wholeNumber(0, 1e9);
  program
    .command('render')
    .description('draw a replay, stage, pattern or sprite sheet, with no browser')
    .argument('<file>')
    .requiredOption('--out <file>', 'the picture to write: a .png or a .gif')
    .option('--tick <n>', "the tick to draw; a replay's last unless given", anyTick)
    .option('--from <tick>', 'where a GIF or a grid starts', anyTick)
    .option('--to <tick>', 'where a GIF or a grid ends', anyTick)
    .option('--every <ticks>', 'make a PNG grid of frames this far apart', wholeNumber(1, 1e9))
    .option('--scale <n>', 'how many pixels wide to draw each pixel', wholeNumber(1, 16), 1)
    .option('--fps <n>', 'about how many frames a second a GIF has', wholeNumber(1, MAX_GIF_FPS), 30)
    .option(...GAME_FLAG)
    .option('--rank <0..1>', "a pattern's $rank; 0.5 unless given", fraction)
    .option(...JSON_FLAG)
    .action(render);
}
