import fc from 'fast-check';
import { Gfx, rasterise, readSprites } from 'tamaya';
import { describe, expect, test } from 'vitest';
import { sceneryFile } from '../../content/scenery/index.ts';
import { ARENA_START } from '../../stage/stage.ts';
import { BAND_HEIGHT, MARGIN } from './band.ts';
import { bandPainter } from './ground.ts';
import { drawOverhead, drawScenery } from './index.ts';
import { movingPropDrawer } from './moving-props.ts';
import { readScene } from './read-scene.ts';
import { ARENA_LENGTH, SCREEN_HEIGHT, SCREEN_WIDTH } from './scene.ts';

const EVERY_SCREEN = Array.from({ length: (ARENA_START + ARENA_LENGTH) / SCREEN_HEIGHT }, (_, n) => n * SCREEN_HEIGHT);

function pixelsOf(draw: (gfx: Gfx) => void, background = '#f0f') {
  const gfx = new Gfx(SCREEN_WIDTH, SCREEN_HEIGHT);
  gfx.clear(background);
  draw(gfx);
  return rasterise(gfx).pixels;
}

const same = (a: Int32Array, b: Int32Array) => a.every((pixel, at) => pixel === b[at]);
const luma = (pixel: number) => 0.3 * (pixel & 255) + 0.59 * ((pixel >> 8) & 255) + 0.11 * ((pixel >> 16) & 255);

describe.each(['meadow', 'pond', 'forest', 'tunnels', 'hive'])('%s', (stage) => {
  const screen = (scrolled: number, time: number) =>
    pixelsOf((gfx) => {
      drawScenery(gfx, stage, scrolled, time);
      drawOverhead(gfx, stage, scrolled, time);
    });

  test('covers the screen wherever it has scrolled to, even in a shake', () => {
    const shake = fc.integer({ min: -MARGIN, max: MARGIN });
    const covers = (halves: number, x: number, y: number) => {
      const draw = (gfx: Gfx) => {
        gfx.camera(x, y);
        drawScenery(gfx, stage, halves / 2, halves);
      };
      return same(pixelsOf(draw), pixelsOf(draw, '#0f0'));
    };
    const examples = EVERY_SCREEN.map((scrolled): [number, number, number] => [scrolled * 2, MARGIN, MARGIN]);
    fc.assert(fc.property(fc.nat(20_000), shake, shake, covers), { numRuns: 24, examples });
  });

  test('stays dark and low in contrast, so that bullets stand out', () => {
    for (const scrolled of EVERY_SCREEN) {
      const lumas = Float32Array.from(screen(scrolled, scrolled * 2), luma);
      const steps = lumas.map((value, at) => Math.abs(value - (lumas[at + SCREEN_WIDTH] ?? value)));
      const mean = (values: Float32Array) => values.reduce((sum, value) => sum + value) / values.length;
      expect(mean(lumas)).toBeLessThan(80);
      expect(mean(steps)).toBeLessThan(10);
      expect(lumas.reduce((most, value) => Math.max(most, value))).toBeLessThan(170);
    }
  });

  test('leaves nearly all of the ground in view from above', () => {
    for (const scrolled of EVERY_SCREEN) {
      const pixels = pixelsOf((gfx) => drawOverhead(gfx, stage, scrolled, scrolled * 2));
      const hidden = pixels.filter((pixel) => (pixel & 255) < 128);
      expect(hidden.length / pixels.length).toBeLessThan(0.08);
    }
  });

  test('repeats in the arena, and moves even when the scrolling stops', () => {
    const first = screen(ARENA_START + 100, 50);
    expect(same(first, screen(ARENA_START + 100 + 1000 * ARENA_LENGTH, 50))).toBe(true);
    expect(same(first, screen(ARENA_START + 100, 170))).toBe(false);
  });

  test('has no seam where the arena starts again', () => {
    for (const layer of readScene(sceneryFile(`${stage}.scene`), readSprites(sceneryFile(`${stage}.sprites`)))) {
      const start = ARENA_START * layer.speed;
      const end = start + ARENA_LENGTH * layer.speed;
      const drawMoving = movingPropDrawer(layer);
      const lastOfLap = pixelsOf((gfx) => {
        gfx.camera(0, -1);
        drawMoving(gfx, end - 1, 0);
      });
      const firstOfNext = pixelsOf((gfx) => drawMoving(gfx, end, 0));
      expect(same(lastOfLap, firstOfNext)).toBe(true);
      if (layer.map.length === 0) continue;
      const paint = bandPainter(layer);
      expect(same(paint(end / BAND_HEIGHT).pixels, paint(start / BAND_HEIGHT).pixels)).toBe(true);
    }
  });
});
