import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { launch } from '../support/browser.ts';
import { openGame, openPage } from './open.ts';

const browsers = new Map();

/** Mounts 40 red and blue stripes, each a pixel wide, and returns one row of the screen as [red, blue] pairs. */
async function stripedRow(ratio, settings) {
  // An emulated ratio lays the page out in CSS pixels and then enlarges it, which no real screen does.
  if (!browsers.has(ratio))
    browsers.set(ratio, await launch([`--force-device-scale-factor=${ratio}`, '--window-size=420,330']));
  const { page, frames } = await openPage({ context: { viewport: null }, browser: browsers.get(ratio) });
  await page.evaluate((chosen) => {
    const draw = (_, gfx) => {
      for (let x = 0; x < 40; x++) gfx.rect(x, 0, 1, 30, x % 2 ? '#f00' : '#00f');
    };
    const game = { ...probe, screen: { width: 40, height: 30 }, draw, drawTitle() {} };
    tamaya.mount(game, box('margin-left:7px;width:301px;height:107px'), { settings: chosen });
  }, settings);
  await frames();
  const { data, width, channels } = decode(await page.screenshot());
  const pixelAt = (x) => data.subarray((Math.floor(50 * ratio) * width + x) * channels);
  const row = Array.from({ length: width }, (_, x) => pixelAt(x));
  return row.filter(([, green]) => green === 0).map(([red, , blue]) => [red, blue]);
}

test.each([1, 1.25, 1.5, 2.625, 3])(
  'at a pixel ratio of %d, whole pixels are all alike and unblurred',
  async (ratio) => {
    const row = await stripedRow(ratio, { scaling: 'whole' });
    const scale = Math.floor((107 * ratio) / 30);
    expect(row).toEqual(
      Array.from({ length: 40 * scale }, (_, x) => (Math.floor(x / scale) % 2 ? [255, 0] : [0, 255])),
    );
  },
);

test.each([1, 2.625])('at a pixel ratio of %d, a fitted picture fills the height with equal pixels', async (ratio) => {
  const row = await stripedRow(ratio, { scaling: 'fit' });
  const scale = (107 * ratio) / 30;
  expect(Math.abs(row.length - 40 * scale)).toBeLessThan(2);
  const stripes = row.map(([red]) => (red ? `${red} ` : '|')).join('');
  const widths = stripes.match(/[\d ]+/g).map((reds) => reds.trim().split(' ').map(Number));
  for (const reds of widths.slice(0, -1)) {
    expect(Math.abs(reds.reduce((sum, red) => sum + red) / 255 - scale)).toBeLessThan(0.25);
    expect(reds.filter((red) => red < 255).length).toBeLessThanOrEqual(2);
  }
});

test('the picture turns, and an element with no height takes its shape', async () => {
  const { page, frames } = await openPage();
  await page.evaluate(() => void tamaya.mount(probe, box('width:400px'), { settings: { rotation: 90 } }));
  await frames();
  expect(await page.locator('canvas').boundingBox()).toEqual({ x: 0, y: 0, width: 400, height: 320 });
});

/** Runs in the page. Shows a second of a replay that flashes and shakes often, and reports on the frames. */
function flashesAndShakes(speed) {
  const game = {
    ...probe,
    effects: { boom: { ticks: 20, flash: 'white', shake: 4 } },
    step: (_, { tick, emit }) => tick % 21 === 1 && emit('boom'),
    draw: (_, gfx) => offsets.add(gfx.offset.x),
  };
  const offsets = new Set();
  const playback = tamaya.watch(game, box('width:160px'), { inputs: Array(2000).fill(0) });
  playback.speed = speed;
  let [flashes, last] = [0, 0];
  for (let frame = 0; frame < 60; frame++) {
    runFrames(1, 60);
    const [light] = playback.element.querySelector('canvas').getContext('2d').getImageData(9, 9, 1, 1).data;
    if (light > last) flashes++;
    last = light;
  }
  playback.unmount();
  return { flashes, shakes: offsets.size > 1 };
}

test('the screen flashes at most three times a second at any speed, and reduced motion stops the shake', async () => {
  const { page } = await openPage();
  expect(await page.evaluate(flashesAndShakes, 1)).toEqual({ flashes: 3, shakes: true });
  expect(await page.evaluate(flashesAndShakes, 4)).toEqual({ flashes: 0, shakes: true });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await page.evaluate(flashesAndShakes, 1)).toEqual({ flashes: 0, shakes: false });
});

test('prompts can be translated, and those beyond ASCII are shown as text', async () => {
  const { page } = await openGame({ options: { prompts: { start: '<b>スペース</b>' } } });
  expect(await page.getByRole('application').textContent()).toBe('<b>スペース</b>');
});

test('the prompt names the device that was used last', async () => {
  const { page, pads, frames } = await openGame({ options: { prompts: { start: 'キー', padStart: 'パッド' } } });
  const prompt = () => frames(3).then(() => page.getByRole('application').textContent());
  expect(await prompt()).toBe('キー');
  await pads.tap(12);
  expect(await prompt()).toBe('パッド');
  await page.keyboard.press('KeyD');
  expect(await prompt()).toBe('キー');
  await page.evaluate(() => {
    play.unmount();
    tamaya.mount(probe, box(), { prompts: { padStart: 'パッド' } });
  });
  expect(await prompt()).toBe('パッド');
});

test("a game's own Japanese text appears where it was drawn, and scanlines darken half of each row", async () => {
  const { page, frames } = await openPage();
  await page.evaluate(() => {
    const draw = (_, gfx) => gfx.text('得点', { x: 150, y: 20 }, { align: 'right', colour: 'red' });
    const game = { ...probe, background: 'white', draw, drawTitle() {} };
    tamaya.mount(game, box('width:320px'), { settings: { scanlines: true } });
  });
  await frames();
  const { x, y, width, height } = await page.getByText('得点').boundingBox();
  expect([x + width, y + height / 2].map(Math.round)).toEqual([300, 47]);
  const { data, channels } = decode(await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 4 } }));
  expect([0, 1, 2, 3].map((row) => data[row * channels])).toEqual([255, 170, 255, 170]);
});

test("the overlay starts on if the game asks, goes off with its key, and outlines the state's shapes", async () => {
  const { page, frames } = await openGame({ changes: { showOverlay: true } });
  const isOutlined = async () => {
    await frames();
    const rim = () => [...document.querySelector('canvas').getContext('2d').getImageData(80, 94, 1, 1).data].join();
    return (await page.evaluate(rim)) === '170,238,68,255';
  };
  await expect.poll(isOutlined, { timeout: 60_000 }).toBe(true);
  await page.keyboard.press('KeyO');
  expect(await isOutlined()).toBe(false);
});

test('the picture fits its element in the first frame after it is resized, or hidden and shown', async () => {
  const { page } = await openGame();
  const widths = await page.evaluate(() => {
    const { style } = play.element.parentElement;
    return ['width:320px', 'width:160px', 'display:none', 'width:160px'].map((change) => {
      style.cssText = change;
      runFrames(1, 60);
      return document.querySelector('canvas').getBoundingClientRect().width;
    });
  });
  expect(widths).toEqual([320, 160, 0, 160]);
});
