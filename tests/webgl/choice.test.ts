import { fileURLToPath } from 'node:url';
import { decode } from 'fast-png';
import { beforeAll, expect, test } from 'vitest';
import { buildPage, launch, manualFrames, newPage, serve, WEBGL_FLAGS } from '../support/browser.ts';

const REAL_GPU = 'ANGLE (Intel, Intel(R) UHD Graphics 620 Direct3D11 vs_5_0 ps_5_0, D3D11)';

let url: string;
let browser: Awaited<ReturnType<typeof launch>>;
beforeAll(async () => {
  url = await serve(await buildPage(fileURLToPath(new URL('../host/fixtures/page', import.meta.url))));
  browser = await launch(WEBGL_FLAGS);
});

/** Runs in the page. It counts WebGL contexts, and can make them claim another name or be refused. */
function disguise({ name, refuse }) {
  const { getContext } = HTMLCanvasElement.prototype;
  const { getParameter } = WebGL2RenderingContext.prototype;
  window.contexts = [];
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    if (kind !== 'webgl2') return getContext.call(this, kind, options);
    contexts.push(refuse ? null : getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false }));
    return contexts.at(-1);
  };
  WebGL2RenderingContext.prototype.getParameter = function (key) {
    return (key === 0x9246 && name) || getParameter.call(this, key);
  };
}

/** Mounts a game that is paused among falling rocks, and shows its first frame. */
async function open(options = {}, gpu = {}) {
  const opened = await newPage({ viewport: { width: 500, height: 430 } }, browser);
  const { page, requests } = opened;
  const frames = await manualFrames(page);
  await page.addInitScript(disguise, gpu);
  await page.goto(url);
  const first = await page.evaluate((chosen) => {
    const session = new tamaya.Session(meteors);
    while (session.tick < 100) session.advance();
    window.play = tamaya.mount(meteors, box(), { session, begin: 'paused', menus: false, ...chosen });
    runFrames(30, 60);
    return { renderer: play.renderer, contexts: contexts.length };
  }, options);
  const until = (condition) => page.waitForFunction(condition, undefined, { polling: 20 });
  return {
    ...opened,
    first,
    frames,
    until,
    renderer: () => page.evaluate(() => play.renderer),
    usesWebgl: () => until(() => play.renderer === 'webgl2' && runFrames(1, 60)),
    fetchedWebgl: () => requests.some((request) => request.includes('webgl')),
    screen: async () => decode(await page.screenshot()).data,
  };
}

function expectAlike(actual, expected) {
  expect(new Set(expected).size).toBeGreaterThan(10);
  expect(actual.reduce((worst, level, at) => Math.max(worst, Math.abs(level - expected[at])), 0)).toBeLessThan(3);
}

test('on a real GPU, software draws the first frame and WebGL2 takes over', async () => {
  const { first, usesWebgl, page, errors } = await open({}, { name: REAL_GPU });
  expect(first).toEqual({ renderer: 'software', contexts: 0 });
  await usesWebgl();
  expect(await page.locator('canvas').count()).toBe(1);
  await page.evaluate(() => play.unmount());
  expect(await page.evaluate(() => contexts.map((gl) => gl.isContextLost()))).toEqual([true, true]);
  expect(errors).toEqual([]);
});

test.each([undefined, 'llvmpipe, or similar', 'ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11)'])(
  'a software rasteriser is never chosen, and its code is not fetched: %s',
  async (name) => {
    const { until, frames, renderer, fetchedWebgl, page } = await open({}, { name });
    await until(() => contexts[0]);
    await page.waitForLoadState('networkidle');
    await frames();
    expect([await renderer(), fetchedWebgl()]).toEqual(['software', false]);
  },
);

test('software can be forced, on a page where another game takes the GPU', async () => {
  const { page, until, renderer } = await open({ renderer: 'software' }, { name: REAL_GPU });
  await page.evaluate(() => {
    window.other = tamaya.mount(probe, box());
  });
  await until(() => runFrames(1, 60) && other.renderer === 'webgl2');
  expect(await renderer()).toBe('software');
});

test('where WebGL2 is forced but missing, software carries on', async () => {
  const { until, renderer, screen, errors } = await open({ renderer: 'webgl2' }, { refuse: true });
  const before = await screen();
  await until(() => runFrames(1, 60) && contexts.length > 0);
  expect(await renderer()).toBe('software');
  expectAlike(await screen(), before);
  expect(errors).toEqual([]);
});

test('scaling, rotation and scanlines look the same in both back ends', async () => {
  const both = [await open({ renderer: 'software' }), await open({ renderer: 'webgl2' })];
  await both[1].usesWebgl();
  for (const settings of [{ scaling: 'whole' }, { scaling: 'fit' }, { rotation: 90, scanlines: true }]) {
    const screens = [];
    for (const { page, frames, screen } of both) {
      await page.evaluate((changes) => play.configure(changes), settings);
      await frames();
      screens.push(await screen());
    }
    expectAlike(...screens);
  }
  expect(await both[1].renderer()).toBe('webgl2');
});

test('after the context is lost, the picture is the same and play goes on', async () => {
  const { page, usesWebgl, frames, renderer, screen, errors } = await open({ renderer: 'webgl2' });
  await usesWebgl();
  const before = await screen();
  await page.evaluate(() => contexts[0].getExtension('WEBGL_lose_context').loseContext());
  await frames(1, 1000);
  expect(await renderer()).toBe('software');
  expectAlike(await screen(), before);
  await page.evaluate(() => play.resume());
  await frames(110);
  expect(await page.evaluate(() => play.session.tick)).toBeGreaterThan(110);
  expect(errors).toEqual([]);
});
