import { fileURLToPath } from 'node:url';
import { buildPage, manualFrames, newPage, serve, simulatedPads } from '../support/browser.ts';

export const fixture = (name: string) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

/** A little more than the countdown. */
export const COUNTDOWN_FRAMES = 95;

const urls = new Map<boolean, Promise<string>>();

/** The URL of a page that has `tamaya`, `probe`, `meteors` and `box` as globals, under a strict policy. */
function pageUrl(development = false) {
  if (!urls.has(development)) {
    const built = buildPage(fixture('page'), { development });
    urls.set(
      development,
      built.then((folder) => serve(folder, { path: '/some/folder/' })),
    );
  }
  return urls.get(development)!;
}

/** Opens that page with its frames and pads under the test's control. */
export async function openPage({ context = {}, before = () => {}, development = false, browser = undefined } = {}) {
  const opened = await newPage(context, browser);
  const { page } = opened;
  const frames = await manualFrames(page);
  const pads = await simulatedPads(page);
  await page.addInitScript(before);
  await page.goto(await pageUrl(development));
  return {
    ...opened,
    frames,
    pads,
    phase: () => page.evaluate(() => play.phase),
    tick: () => page.evaluate(() => play.session.tick),
    player: (at = 0) => page.evaluate((index) => play.session.state.players[index], at),
  };
}

/** Mounts the probe game as the global `play`, with `changes` made to it, and runs one frame. */
export async function openGame({ changes = {}, options = {}, ...rest } = {}) {
  const opened = await openPage(rest);
  await opened.page.evaluate(
    ([changed, chosen]) => {
      window.play = tamaya.mount({ ...probe, ...changed }, box(), chosen);
    },
    [changes, options],
  );
  await opened.frames();
  return opened;
}

/** The same, after the countdown. */
export async function openPlaying({ options = {}, ...rest } = {}) {
  const opened = await openGame({ ...rest, options: { begin: 'countdown', ...options } });
  await opened.frames(COUNTDOWN_FRAMES);
  return opened;
}
