import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { picture, Session } from 'tamaya';
import { decodeReplay } from 'tamaya/replay';
import { describe, expect, test } from 'vitest';
import { root } from '../../config/shared.mjs';
import cavern from '../../games/cavern/game.ts';
import { newPage } from '../support/browser.ts';
import { folderWith, tamaya } from '../support/cli.ts';

const DEMO = `${root}games/cavern/demo.replay`;
const FLOOR = '#'.repeat(60);
const OPEN_STAGE = `[Field]\n${'B'.padStart(56, '.')}\n${FLOOR}\n`;
const WALLED_STAGE = `[Wall]\n${`${'##'.padStart(40, '.')}\n`.repeat(24)}${'##'.padStart(40, '.')}........B\n${FLOOR}\n`;
const ONE_LINE = /^[^\n]+\n$/;

/** Runs command lines, which hold no quoted words, in a fresh folder. */
function shell(files) {
  const cwd = folderWith(files);
  const run = (line, ...more) => tamaya([...line.split(' '), ...more], { cwd });
  return { cwd, run, read: (name) => readFileSync(join(cwd, name)) };
}

function demoPixels(tick) {
  const session = new Session(cavern, decodeReplay(readFileSync(DEMO), cavern));
  session.seek(tick);
  return Buffer.from(picture(cavern, session).pixels.buffer);
}

describe('verify', () => {
  test('passes a recorded run, and goes on past a forged score and a cut file', () => {
    const { cwd, run, read } = shell();
    const [summary] = run('run cavern --inputs fire*70,up*20 --seed 9 --record good --json').json;
    const text = read('good').toString('latin1');
    writeFileSync(join(cwd, 'forged'), text.replace(/"score":\d+/, '"score":99999'), 'latin1');
    writeFileSync(join(cwd, 'cut'), text.slice(0, -9), 'latin1');
    const { status, json, stderr } = run('verify forged cut good --json');
    expect(status).toBe(1);
    expect(json).toMatchObject([
      { file: 'forged', ok: false, second: 2, score: summary.score },
      { file: 'cut', ok: false },
      { file: 'good', ok: true, custom: false, ...summary },
    ]);
    expect(stderr).toMatch(/^forged: Second 2 differs: .*99999.*\ncut: This replay is cut short.*\n$/);
    expect(run('check good --json').json).toMatchObject([{ ok: true, kind: 'replay', game: 'cavern', seed: 9 }]);
    expect(run('render forged --out a.png')).toMatchObject({ status: 1, stderr: expect.stringMatching(ONE_LINE) });
  });

  test("plays a maker's game only from the path that the user gives", () => {
    const { run } = shell({ 'meteors/game.ts': readFileSync(`${root}tests/host/fixtures/meteors.ts`) });
    expect(run('solve meteors --record a.replay --json').json).toMatchObject([{ solved: true, outcome: 'won' }]);
    expect(run('verify a.replay')).toMatchObject({ status: 1, stderr: expect.stringContaining('with --game') });
    expect(run('verify a.replay --game meteors --json').json).toMatchObject([{ ok: true, outcome: 'won' }]);
    expect(run('render a.replay --game meteors --out a.png').status).toBe(0);
  });

  test('stops rules that never return', () => {
    const game = (loop) =>
      `export default { id: 'g', screen: { width: 8, height: 8 }, draw() {}, create: () => ({}), step() { while (${loop}); } };`;
    const { run } = shell({ 'sound.js': game(false), 'stuck.js': game(true) });
    run('run sound.js --inputs idle*5 --record a.replay');
    expect(run('verify a.replay --game stuck.js')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('stuck for'),
    });
  });
});

describe('solve', () => {
  test("clears a player's stage, and the replay stands without the file", () => {
    const { cwd, run } = shell({ 'mine.cavern': OPEN_STAGE });
    const { status, json } = run('solve cavern --stage mine.cavern --loops 2 --record a.replay --json');
    expect([status, json]).toMatchObject([0, [{ solved: true, deaths: 0, loop: 2 }]]);
    writeFileSync(join(cwd, 'mine.cavern'), WALLED_STAGE);
    expect(run('verify a.replay --json').json).toMatchObject([{ ok: true, custom: true, tick: json[0].tick }]);
  });

  test('says how far it got where there is no route', () => {
    const { status, json, stderr } = shell({ 'wall.cavern': WALLED_STAGE }).run(
      'solve cavern --stage wall.cavern --json',
    );
    expect([status, json]).toMatchObject([1, [{ solved: false }]]);
    expect(stderr).toMatch(new RegExp(`^Found no route .* tick ${json[0].tick}: .*section 1.*\n$`));
  });

  test('never records over its stage', () => {
    const { run, read } = shell({ 'mine.cavern': OPEN_STAGE });
    expect(run('solve cavern --stage mine.cavern --record ./mine.cavern').status).toBe(1);
    expect(read('mine.cavern').toString()).toBe(OPEN_STAGE);
  });
});

describe('render', () => {
  test('draws a tick exactly, at any scale or in a grid', () => {
    const { run, read } = shell();
    run('render --tick 700 --out a.png', DEMO);
    run('render --tick 700 --scale 3 --out big.PNG', DEMO);
    run('render --from 700 --to 900 --every 100 --out grid.png', DEMO);
    const [small, big, grid] = ['a.png', 'big.PNG', 'grid.png'].map((name) => decode(read(name)));
    const at = ({ data, width }, x, y) => data.slice((y * width + x) * 4, (y * width + x + 1) * 4).join();
    const column = (image, x, step = 1) => Array.from({ length: 240 }, (_, y) => at(image, x, y * step + step - 1));
    expect(demoPixels(700).equals(small.data)).toBe(true);
    expect([big.width, big.height, grid.width, grid.height]).toEqual([960, 720, 964, 240]);
    expect(column(big, 122, 3)).toEqual(column(small, 40));
    expect(column(grid, 644 + 40)).toEqual(column({ data: demoPixels(900), width: 320 }, 40));
  });

  test('makes a GIF that a browser plays with the right pixels, at the right speed', async () => {
    const { run, read } = shell();
    run('render --from 600 --to 718 --out a.gif', DEMO);
    const { page } = await newPage();
    // ImageDecoder needs a secure context, which a file is.
    await page.goto(`file://${root}LICENSE`);
    const shown = await page.evaluate(async (base64) => {
      const decoder = new ImageDecoder({
        type: 'image/gif',
        data: Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)),
      });
      const { image } = await decoder.decode({ frameIndex: 59 });
      const context = new OffscreenCanvas(320, 240).getContext('2d');
      context.drawImage(image, 0, 0);
      const pixels = context.getImageData(0, 0, 320, 240).data.join();
      return {
        pixels,
        frames: decoder.tracks.selectedTrack.frameCount,
        seconds: (image.timestamp + image.duration) / 1e6,
      };
    }, read('a.gif').toString('base64'));
    expect([shown.frames, shown.seconds]).toEqual([60, 2]);
    expect(shown.pixels === demoPixels(718).join()).toBe(true);
  });

  test('draws a sprite sheet, still and moving', () => {
    const { run, read } = shell({ 'a.sprites': 'r: red\n[dot]\nr.\n\n.r\n' });
    run('render a.sprites --out a.png');
    run('render a.sprites --out a.gif');
    expect(decode(read('a.png')).width).toBeGreaterThan(4);
    expect(read('a.gif').toString('latin1', 0, 6)).toBe('GIF89a');
  });

  test.each([
    ['--out a.jpg', 2],
    ['--out a.png --tick 999999', 2],
    ['--out a.gif --from 20 --to 10', 2],
    ['--out a.png --from 20', 2],
    ['--out a.png --every 1', 1],
  ])('refuses %s and writes nothing', (flags, status) => {
    const { cwd, run } = shell();
    expect(run(`render ${flags}`, DEMO)).toMatchObject({ status, stderr: expect.stringMatching(ONE_LINE) });
    expect(readdirSync(cwd)).toEqual([]);
  });
});
