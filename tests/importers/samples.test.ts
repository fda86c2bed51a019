import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { tamaya } from '../support/cli.ts';

const data = process.env.TAMAYA_TEST_DATA;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

describe.skipIf(!existsSync(`${data}/tiled`))("other people's files", () => {
  test('every Tiled map has the expected cells and objects', () => {
    const expected = JSON.parse(readFileSync(`${data}/tiled/expected.json`, 'utf8'));
    const { json, stderr } = tamaya(['check', '--json', ...Object.keys(expected)], { cwd: `${data}/tiled` });
    const totals = json.map(({ file, tileLayers, objectLayers, ...header }) => {
      for (const layer of expected[file].tileLayers) delete layer.format;
      const layers = tileLayers.map(({ name, cells }) => ({
        name,
        nonEmpty: cells.length,
        flipped: cells.filter((cell) => cell[2] >= 2 ** 29).length,
        gidSum: sum(cells.map((cell) => cell[2] % 2 ** 28)),
        positionSum: sum(cells.map(([x, y, gid]) => (gid % 2 ** 28) * (x + 1009 * y))),
      }));
      const objects = objectLayers.map(({ name, objects }) => ({ name, objects: objects.length }));
      return [file, { ...header, tileLayers: layers, objectLayers: objects }];
    });
    expect(stderr).toBe('');
    expect(Object.fromEntries(totals)).toMatchObject(expected);
  });

  test('every Aseprite sheet has its frames, durations and tags', () => {
    const files = ['beetle/beetle', 'deliveryman/16x16Deliveryman', 'boonga/boonga', 'you/you'];
    const { json } = tamaya(['check', '--json', ...files.map((file) => `${data}/aseprite/${file}.json`)]);
    expect(json.map(({ sprites }) => [sprites[0].ticks, sprites.length - 1])).toEqual([
      [[30, 30, 30], 2],
      [[60, 3, 6, 6, 6, 6], 2],
      [[15, 15], 0],
      [[6, 6, 6, 6], 2],
    ]);
  });
});
