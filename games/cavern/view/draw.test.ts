import { Gfx, picture, rasterise, Session, toPixel } from 'tamaya';
import { play } from 'tamaya/testing';
import { describe, expect, test } from 'vitest';
import { SPRITES } from '../content/sprites.ts';
import { TUNING } from '../content/tuning.ts';
import { fly, flyOnly, section } from '../fixtures/flight.ts';
import cavern from '../game.ts';
import { sweepTerrain } from '../stage/terrain.ts';
import { drawTerrain } from './course.ts';
import { pictureOfCourse } from './course-picture.ts';
import { FIREBALL_HEAD, fireball } from './fire.ts';

/** The words that a drawing writes. */
function wordsOf(drawing) {
  const words = [];
  const gfx = Object.assign(new Gfx(320, 240, SPRITES), { effects() {}, endBackground() {} });
  gfx.text = (text) => words.push(String(text));
  drawing(gfx);
  return words;
}
const wordsOn = (run) => wordsOf((gfx) => cavern.draw(run.state, gfx, { ...run, best: 4200, time: run.tick }));

describe('collision follows what is drawn', () => {
  const covers = (body, x, y) =>
    body.some((box) => Math.abs(x - box.x) < box.width / 2 && Math.abs(y - box.y) < box.height / 2);

  test.each(Object.entries(TUNING.bodies))('the hitboxes of the %s lie within its art', (kind, body) => {
    const sprite = SPRITES[kind] ?? fireball();
    const centre = SPRITES[kind] ? { x: sprite.width / 2, y: sprite.height / 2 } : FIREBALL_HEAD;
    for (const { width, pixels } of sprite.frames) {
      const isHit = (at) => covers(body, (at % width) + 0.5 - centre.x, Math.floor(at / width) + 0.5 - centre.y);
      expect([...pixels.keys()].filter((at) => isHit(at) && pixels[at] === 0)).toEqual([]);
      const drawn = [...pixels.keys()].filter((at) => pixels[at] !== 0 && at % width < centre.x * 2);
      expect(drawn.filter(isHit).length / drawn.length).toBeGreaterThan(0.6);
    }
  });

  test('terrain is painted exactly where it is solid', () => {
    const marks = [
      [10, 5, '/#\\.=.%'],
      [10, 6, '7#P'],
    ];
    const { course } = fly([section(40, marks, { palette: 'storm' })]).content;
    const gfx = new Gfx(160, 80);
    gfx.clear('#0f0');
    drawTerrain(gfx, course);
    const dot = { x: 0.5, y: 0.5, width: 0.1, height: 0.1 };
    const isSolid = (at) => sweepTerrain(course.terrain, { x: at % 160, y: Math.floor(at / 160) }, dot) === 0;
    const { pixels } = rasterise(gfx);
    expect([...pixels.keys()].filter((at) => isSolid(at) !== (pixels[at] !== toPixel('#0f0')))).toEqual([]);
  });
});

test('the status strips show score, best, loop and section, and six cells of progress', () => {
  const run = new Session(cavern, { options: { stage: 3, loop: 2 } });
  run.state.score = 150;
  expect(wordsOn(run)).toEqual(expect.arrayContaining(['000150', '004200', '2-3', ...'123456']));
});

test('the fuel bar is yellow on blue', () => {
  const { pixels } = picture(cavern, play(fly([]), 'idle*1275'));
  const bar = [...pixels.subarray(231 * 320, 232 * 320)];
  const count = (colour) => bar.filter((pixel) => pixel === toPixel(colour)).length;
  expect([count('#ffd83c'), count('#1830a0')]).toEqual([61, 60]);
});

test('STAGE CLEAR and GAME OVER show when they are due', () => {
  const run = flyOnly([section(60, [[20, 12, 'B']])]);
  expect(wordsOn(run)).not.toContain('STAGE CLEAR');
  expect(wordsOn(play(run, 'fire*60'))).toContain('STAGE CLEAR');
  expect(wordsOn(run)).not.toContain('GAME OVER');
  expect(wordsOn(play(run, 'down*2000'))).toContain('GAME OVER');
});

test('a building near the base carries its sign on every repeat', () => {
  const run = new Session(cavern, { options: { stage: 6 } });
  const gfx = new Gfx(320, 240);
  const { course } = run.content;
  const signsFrom = (lap) => {
    const places = new Set();
    gfx.text = (text, { x }) => text === 'TAMAYA' && places.add(x + gfx.offset.x);
    gfx.camera(course.sections[5].x + lap * course.sections[5].width);
    drawTerrain(gfx, course);
    return [...places].filter((x) => x > 0 && x < 320);
  };
  expect(signsFrom(0)).toHaveLength(1);
  expect(signsFrom(5)).toEqual(signsFrom(0));
});

test('each section has a sky of its own', () => {
  const shot = (stage) => picture(cavern, play(new Session(cavern, { options: { stage } }), 'fire+bomb*40')).pixels;
  const skies = [1, 2, 3, 4, 5, 6].map((stage) =>
    shot(stage)
      .subarray(90 * 320, 90 * 320 + 16)
      .join(),
  );
  expect(new Set(skies).size).toBe(6);
});

test('the title screen shows the prompt and the best score', () => {
  const view = { ...new Session(cavern), best: 4200, time: 0 };
  expect(wordsOf((gfx) => cavern.drawTitle(gfx, view, 'GO'))).toEqual(expect.arrayContaining(['GO', 'BEST 004200']));
});

test('a picture of a whole stage wraps a long one into rows, and refuses an enormous one', () => {
  expect(pictureOfCourse(fly([]).content.course)).toMatchObject({ width: 1600, height: 448 });
  expect(() => pictureOfCourse(fly([section(20_000)]).content.course)).toThrow('too long for one picture');
});
