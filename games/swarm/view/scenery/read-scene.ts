import { FileError, Random, type Sprite, type TextFile } from 'tamaya';
import {
  checkVersion,
  readChoice,
  readFields,
  readNumber,
  readRow,
  readSections,
  type Section,
  type Span,
} from 'tamaya/text';
import { CELL, cellAt, type Layer, loopOf, MOTIONS, type Prop, SCREEN_WIDTH } from './scene.ts';

type Sprites = Readonly<Record<string, Sprite>>;

const FORMAT_VERSION = 1;
/** At these speeds the arena is a whole number of cells, bands and patches of shade. */
const SPEEDS = ['0.5', '0.75', '1', '1.25', '1.5'];
const COLUMNS = SCREEN_WIDTH / CELL + 1;
const FARTHEST_PIXELS = 100_000;

function numberOr(span: Span | undefined, otherwise: number): number {
  return span ? readNumber(span, 'value', -FARTHEST_PIXELS, FARTHEST_PIXELS) : otherwise;
}

/** Splits a value such as `fern x=20 along=300` into its first word and its settings. */
function readSettings<Key extends string>(value: Span, keys: readonly Key[]): [Span, Partial<Record<Key, Span>>] {
  const { words, settings } = readRow(value, keys);
  if (words[1]) throw new FileError(words[1], 'Write a setting as in x=20.');
  return [words[0] ?? value, settings];
}

const findSprite = (name: Span, sprites: Sprites): Sprite => sprites[readChoice(name, 'sprite', Object.keys(sprites))]!;

function readMap({ title, rows }: Section, symbols: string, speed: number): number[][] {
  const { start, length } = loopOf({ speed });
  const needed = (start + length) / CELL;
  if (rows.length > 0 && rows.length !== needed) {
    throw new FileError(title, `At this speed the map needs ${needed} rows, but it has ${rows.length}.`);
  }
  const readCells = (row: Span): number[] => {
    if (row.text.length !== COLUMNS) throw new FileError(row, `A row of the map needs ${COLUMNS} characters.`);
    return [...row.text].map((symbol, index) => {
      if (symbols.includes(symbol)) return symbols.indexOf(symbol);
      throw new FileError({ ...row, column: index + 1 }, `"${symbol}" has no terrain. Add "${symbol}: TILE".`);
    });
  };
  return rows.map(readCells).reverse();
}

/** A line with `along` places one prop. Any other scatters props over staggered rows, on the terrains in `on`. */
function readProps(value: Span, layer: Layer, symbols: string, sprites: Sprites, random: Random): Prop[] {
  const keys = [
    'x',
    'along',
    'frame',
    'lift',
    'flip',
    'motion',
    'on',
    'every',
    'rows',
    'jitter',
    'chance',
    'from',
    'to',
  ] as const;
  const [name, set] = readSettings(value, keys);
  const sprite = findSprite(name, sprites);
  const look = {
    sprite,
    lift: numberOr(set.lift, 0),
    motion: set.motion && readChoice(set.motion, 'motion', MOTIONS),
  };
  if (layer.map.length === 0 && (set.on || !look.motion)) {
    throw new FileError(name, 'A prop with "on" or without "motion" needs a map in its layer.');
  }
  const flipped = (): boolean => random.chance(numberOr(set.flip, 0));
  if (set.along) {
    const variant = set.frame ? (numberOr(set.frame, 0) + 0.5) / sprite.frames.length : random.next();
    return [
      { ...look, x: numberOr(set.x, SCREEN_WIDTH / 2), along: numberOr(set.along, 0), variant, flipX: flipped() },
    ];
  }
  const { start, length } = loopOf(layer);
  const across = Math.max(numberOr(set.every, CELL), 4);
  const pitch = Math.max(numberOr(set.rows, across), 4);
  const jitter = numberOr(set.jitter, across / 2);
  const chance = numberOr(set.chance, 1);
  const [from, to] = [numberOr(set.from, -CELL), numberOr(set.to, start + length)];
  const props: Prop[] = [];
  for (let row = Math.ceil(to / pitch) - 1; row * pitch >= from; row--) {
    for (let slot = row % 2 ? -across / 2 : 0; slot < SCREEN_WIDTH + across; slot += across) {
      const x = Math.round(slot + random.between(-jitter, jitter));
      const along = Math.round(row * pitch + random.between(-jitter, jitter));
      const symbol = set.on && symbols[cellAt(layer, Math.round(x / CELL), Math.round(along / CELL))]!;
      if (symbol && !set.on?.text.includes(symbol)) continue;
      if (random.chance(chance)) props.push({ ...look, x, along, variant: random.next(), flipX: flipped() });
    }
  }
  return props;
}

function readLayer(section: Section, sprites: Sprites): Layer {
  const legend = section.fields.filter(({ key }) => key.text.length === 1);
  const propLines = section.fields.filter(({ key }) => key.text.toLowerCase() === 'prop');
  const others = section.fields.filter((field) => !legend.includes(field) && !propLines.includes(field));
  const settings = readFields(others, ['speed', 'dapple']);
  const speed = settings.speed ? Number(readChoice(settings.speed, 'speed', SPEEDS)) : 1;
  const symbols = legend.map(({ key }) => key.text).join('');
  const terrains = legend.map(({ value }) => {
    const [name, { height }] = readSettings(value, ['height']);
    return {
      tile: name.text === 'open' ? undefined : findSprite(name, sprites).frames[0],
      height: numberOr(height, 0),
    };
  });
  const map = readMap(section, symbols, speed);
  const layer: Layer = { speed, dapple: numberOr(settings.dapple, 0), terrains, map, props: [] };
  const { start, length } = loopOf(layer);
  layer.props = propLines.flatMap(({ value }, index) => {
    const props = readProps(value, layer, symbols, sprites, new Random(index));
    const inArena = props.filter(({ along }) => along >= start);
    const laps = [2, 1].flatMap((lap) => inArena.map((prop) => ({ ...prop, along: prop.along + lap * length })));
    return [...laps, ...props];
  });
  return layer;
}

/** Reads a `.scene` file, which content/scenery/README.md describes, into its layers from back to front. */
export function readScene(file: TextFile, sprites: Sprites): Layer[] {
  const { header, sections } = readSections(file);
  checkVersion(readFields(header.fields, ['version']).version, FORMAT_VERSION);
  if (sections.length === 0) throw new FileError(header.title, 'Start each layer with its name, such as [ground].');
  return sections.map((section) => readLayer(section, sprites));
}
