import { deflateSync } from 'node:zlib';
import { encode } from 'fast-png';
import { type Files, inPieces, type Limit, times } from './limit.ts';

/** A black PNG. It has one bit a pixel, so that even a huge one is quick to make. */
function png(width: number, height: number): Uint8Array {
  return encode({ width, height, depth: 1, channels: 1, data: new Uint8Array(Math.ceil(width / 8) * height) });
}

function tiledMap(body: string, width = 1, height = 1): Files {
  const size = `width="${width}" height="${height}" tilewidth="1" tileheight="1"`;
  return { 'a.tmx': `<map orientation="orthogonal" ${size}>${body}</map>`, 'a.png': png(1000, 1000) };
}

const tileset = (first = 1): string =>
  `<tileset firstgid="${first}" tilewidth="1" tileheight="1"><image source="a.png"/></tileset>`;

function layer(width: number, height: number, gids = new Uint32Array(width * height)): string {
  const data = deflateSync(gids, { level: 1 }).toString('base64');
  return `<layer width="${width}" height="${height}"><data encoding="base64" compression="zlib">${data}</data></layer>`;
}

function aseprite(frames: string, tags: string, image: Uint8Array): Files {
  return { 'a.json': `{"frames":[${frames}],"meta":{"image":"a.png","frameTags":[${tags}]}}`, 'a.png': image };
}

const frame = (w: number, h: number): string => `{"frame":{"x":0,"y":0,"w":${w},"h":${h}}}`;
const tag = (length: number): string => `{"name":"t","from":0,"to":${length - 1}}`;

export const IMPORT_LIMITS: readonly Limit[] = [
  { name: 'PNG: Pixels along a side', most: 16_384, refusal: '16,384 pixels', files: (n) => ({ 'a.png': png(n, 8) }) },
  {
    name: 'PNG: Pixels',
    most: 8192 * 8192,
    far: 16_384 * 16_384,
    refusal: '8192×8192',
    files: (n) => ({ 'a.png': png(Math.ceil(Math.sqrt(n)), Math.ceil(Math.sqrt(n))) }),
  },
  {
    name: 'Aseprite: Frames in all tags',
    most: 1_000_000,
    refusal: 'a million frames',
    files: (n) =>
      aseprite(
        times(1000, () => frame(1, 1), ','),
        inPieces(n, 1000, tag, ','),
        png(1, 1),
      ),
  },
  {
    name: 'Aseprite or Tiled: Pixels in all images and frames',
    most: 150_000_000,
    refusal: '150 million pixels',
    files: (n) =>
      aseprite(
        times(Math.ceil(n / 1e6) - 1, () => frame(1000, 1000), ','),
        '',
        png(1000, 1000),
      ),
  },
  {
    name: 'Tiled: Cells in all layers',
    most: 40_000_000,
    refusal: '40 million cells',
    files: (n) => tiledMap(layer(1000, 1000).repeat(Math.ceil(n / 1e6)), 1000, 1000),
  },
  { name: 'Tiled: Layers', most: 10_000, refusal: '10,000 layers', files: (n) => tiledMap(layer(1, 1).repeat(n)) },
  {
    name: 'Tiled: Levels of groups or properties',
    most: 100,
    far: 100_000,
    refusal: '100 levels',
    files: (n) => tiledMap('<group>'.repeat(n) + '</group>'.repeat(n)),
  },
  {
    name: 'Tiled: Tilesets',
    most: 1000,
    refusal: '1,000 tilesets',
    files: (n) => tiledMap(times(n, (index) => tileset(1 + index * 250_000))),
  },
  {
    name: 'Tiled: Different tiles in use',
    most: 250_000,
    far: 1_000_000,
    refusal: '250,000 different tiles',
    files: (n) =>
      tiledMap(
        tileset() +
          layer(
            1000,
            1000,
            new Uint32Array(1e6).map((_, at) => (at % n) + 1),
          ),
        1000,
        1000,
      ),
  },
  {
    name: 'Tiled: Objects, corners and properties',
    most: 2_000_000,
    far: 4_000_000,
    refusal: '2 million objects',
    files(n) {
      const object = (size: number): string => `{"polygon":[${times(size - 1, () => '{"x":1,"y":1}', ',')}]}`;
      const layers = `[{"type":"objectgroup","objects":[${inPieces(n, 100, object, ',')}]}]`;
      return { 'a.tmj': `{"type":"map","width":1,"height":1,"tilewidth":8,"tileheight":8,"layers":${layers}}` };
    },
  },
  {
    name: 'Tiled: XML tags and corners, apart from cells',
    most: 500_000,
    refusal: '500,000',
    files: (n) => tiledMap(`<objectgroup>${'<object/>'.repeat(n - 4)}</objectgroup>`),
  },
];
