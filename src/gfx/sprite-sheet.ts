import { FileError, type TextFile } from '../text/file-error.ts';
import {
  checkVersion,
  type Field,
  readChoice,
  readFields,
  readSections,
  type Section,
  type Span,
} from '../text/sections.ts';
import type { Bitmap } from './bitmap.ts';
import { toPixel } from './colour.ts';
import { animation, type ColourTable, DEFAULT_FRAME_TICKS, readFrames, type Sprite } from './sprite.ts';

const FORMAT_VERSION = 1;

const isColour = ({ key }: Field): boolean => [...key.text].length === 1;
const settingsOf = ({ fields }: Section): Field[] => fields.filter((field) => !isColour(field));

/** A section's own colours. */
export function readColours({ fields }: Section): ColourTable {
  const colours: Record<string, string> = {};
  const lines = new Map<string, number>();
  for (const { key, value } of fields.filter(isColour)) {
    if (lines.has(key.text))
      throw new FileError(key, `"${key.text}" already has a colour on line ${lines.get(key.text)}.`);
    lines.set(key.text, key.line);
    try {
      toPixel(value.text);
    } catch (error) {
      throw new FileError(value, (error as Error).message);
    }
    colours[key.text] = value.text;
  }
  return colours;
}

function readTicks(span: Span | undefined, frameCount: number): number | number[] {
  if (!span) return DEFAULT_FRAME_TICKS;
  const ticks = span.text.split(/[\s,]+/).map(Number);
  if (!ticks.every((value) => value > 0 && value < Infinity) || (ticks.length !== 1 && ticks.length !== frameCount)) {
    throw new FileError(span, `Give one number of ticks above 0, or one for each of the ${frameCount} frames.`);
  }
  return ticks.length === 1 ? ticks[0]! : ticks;
}

/** The rows are the left half. With `shared` 1, their last column is the middle one and appears once. */
function mirrored(half: Bitmap, shared: number): Bitmap {
  const width = half.width * 2 - shared;
  const pixels = new Int32Array(width * half.height).map((_, index) => {
    const x = index % width;
    return half.pixels[Math.floor(index / width) * half.width + Math.min(x, width - 1 - x)]!;
  });
  return { width, height: half.height, pixels };
}

function readSprite(section: Section, shared: ColourTable): Sprite {
  const { ticks, mirror } = readFields(settingsOf(section), ['ticks', 'mirror']);
  if (section.rows.length === 0) throw new FileError(section.title, 'This sprite has no rows of pixels.');
  // Inherited, since a copy of a long shared table for every sprite would take quadratic time.
  const colours: ColourTable = Object.assign(Object.create(shared), readColours(section));
  const drawn = readFrames(section.rows, colours);
  const mirroring = mirror ? readChoice(mirror, 'mirror', ['none', 'even', 'odd']) : 'none';
  const frames = mirroring === 'none' ? drawn : drawn.map((half) => mirrored(half, mirroring === 'odd' ? 1 : 0));
  return animation(frames, readTicks(ticks, frames.length));
}

/** Reads a `.sprites` file into its sprites, by name. `recolour` replaces entries of the shared colour table. */
export function readSprites(file: TextFile, recolour: ColourTable = {}): Record<string, Sprite> {
  const { header, sections } = readSections(file);
  checkVersion(readFields(settingsOf(header), ['version']).version, FORMAT_VERSION);
  if (header.rows[0] || sections.length === 0) {
    throw new FileError(header.rows[0] ?? header.title, 'Start each sprite with its name in brackets, such as [ship].');
  }
  const shared = { ...readColours(header), ...recolour };
  const sprites = new Map<string, Sprite>();
  for (const section of sections) {
    const name = section.title.text;
    if (name === '' || sprites.has(name)) throw new FileError(section.title, 'Give this sprite a name of its own.');
    sprites.set(name, readSprite(section, shared));
  }
  return Object.fromEntries(sprites);
}
