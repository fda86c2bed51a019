import { Gfx } from '../../src/gfx/gfx.ts';
import {
  cellText,
  dataElement,
  FORMATS,
  pngOf,
  TILES,
  tilesetElement,
  tmx,
} from '../../src/importers/fixtures/maps.ts';
import { collisionMap, drawTiled, readPng, readTiled, type TiledMap } from '../../src/importers/index.ts';
import { Random } from '../../src/sim/random.ts';
import { type Figure, medianMilliseconds, type Suite } from '../suite.ts';

const CHUNK_SIDE = 16;
const FRAMES = 200;

function read(text: string): TiledMap {
  return readTiled({ map: text, 'tiles.png': TILES }, 'map');
}

export default (({ quick }) => {
  const side = quick ? 200 : 1000;
  const random = new Random(1);
  const gids = (count: number): number[] =>
    Array.from({ length: count }, () => Math.floor(random.between(1, 9)) + Math.floor(random.between(0, 8)) * 2 ** 29);
  const mapOf = (data: string, infinite = 0): string =>
    tmx(`${tilesetElement()}<layer width="${side}" height="${side}">${data}</layer>`, {
      width: side,
      height: side,
      infinite,
    });
  const time = (name: string, work: () => unknown, repeats = 1): Figure => {
    return { name, value: medianMilliseconds(work, 3) / repeats, unit: 'ms' };
  };

  const across = Math.ceil(side / CHUNK_SIDE);
  const loads = FORMATS.flatMap((format) => {
    const chunks = Array.from({ length: across * across }, (_, at) => {
      const place = `x="${(at % across) * CHUNK_SIDE}" y="${Math.floor(at / across) * CHUNK_SIDE}"`;
      return `<chunk ${place} width="${CHUNK_SIDE}" height="${CHUNK_SIDE}">${cellText(gids(CHUNK_SIDE ** 2), format)}</chunk>`;
    });
    const whole = mapOf(dataElement(cellText(gids(side * side), format), format));
    const infinite = mapOf(dataElement(chunks.join('\n'), format), 1);
    const name = `Reading a ${side}×${side} map, ${format === 'zstd' ? 'zstd (stored blocks)' : format}`;
    return [time(name, () => read(whole)), time(`${name}, infinite`, () => read(infinite))];
  });

  const size = { width: side, height: side };
  const tilesets = [{ tilewidth: 8, tileheight: 8, image: 'tiles.png' }];
  const layers = [{ type: 'tilelayer', ...size, data: gids(side * side) }];
  const json = JSON.stringify({ ...size, tilewidth: 8, tileheight: 8, tilesets, layers });
  const map = read(json);
  const gfx = new Gfx(320, 240);
  const scroll = (): void => {
    for (let frame = 0; frame < FRAMES; frame++) {
      gfx.clear();
      gfx.camera(frame * 3, frame * 2);
      drawTiled(gfx, map);
    }
  };
  const sheet = pngOf(side, side, (x, y) => Math.imul(x >> 2, 0x3571) ^ Math.imul(y >> 2, 0x1030507));
  return [
    ...loads,
    time(`Reading a ${side}×${side} map, JSON`, () => read(json)),
    time('Making its collision map', () => collisionMap(map)),
    time('Listing a 320×240 screen of its 8×8 tiles', scroll, FRAMES),
    time(`Reading a ${side}×${side} PNG`, () => readPng({ sheet }, 'sheet')),
  ];
}) satisfies Suite;
