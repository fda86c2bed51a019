import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { encode } from 'fast-png';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { newPage, PHONE, serve } from '../support/browser.ts';
import { folderWith, tamaya } from '../support/cli.ts';
import { begin, counterFiles, inPhase } from './support.ts';

const ENDS_SOON = "state.score += speed; if (tick === 7) finish('won');";

function exported(game: string, name: string): string {
  const out = join(folderWith(), name);
  expect(tamaya(['export', game, '--out', out])).toMatchObject({ status: 0, stderr: '' });
  return out;
}

async function openOffline(file: string, options = {}) {
  const opened = await newPage({ ...options, offline: true });
  await opened.page.addInitScript(() => {
    window.contexts = 0;
    window.AudioContext = class extends AudioContext {
      number = ++window.contexts;
    };
  });
  await opened.page.goto(pathToFileURL(file).href);
  return opened;
}

test.each(['templates/starter', 'CAVERN'])('%s plays from one file, with no network', async (game) => {
  const { page, errors, requests } = await openOffline(exported(game, 'ゲーム #1.html'), PHONE);
  await begin(page);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Resume' }).waitFor();
  expect(await page.evaluate('window.contexts')).toBeGreaterThan(0);
  expect(errors).toEqual([]);
  expect(requests).toHaveLength(1);
});

test('imported files go inside, markup stays text, and the development checks stay behind', async () => {
  const markup = '<!-- <script> </SCRIPT ></title><script>window.escaped = 1</script> $& 花火 &amp;';
  const png = encode({ width: 1, height: 1, data: new Uint8Array(4) });
  const files = counterFiles({
    imports: "import text from './words.txt?raw'; import url from './dot.png'; globalThis.got = { text, url };",
    fields: 'title: text,',
    step: 'state.score += Math.random();',
  });
  const file = exported(folderWith({ ...files, 'words.txt': markup, 'dot.png': png }), 'game.html');
  const { page, errors } = await openOffline(file);
  await inPhase(page, 'title');
  expect(await page.title()).toBe(markup);
  const url = `data:image/png;base64,${Buffer.from(png).toString('base64')}`;
  expect(await page.evaluate('[window.got, window.escaped]')).toEqual([{ text: markup, url }, undefined]);
  await begin(page);
  await page.waitForFunction('window.shown.tick > 2');
  expect(errors).toEqual([]);
  expect(readFileSync(file, 'utf8')).not.toContain('snapshot cannot copy');
});

test('an export makes no sound context before the first gesture', async () => {
  const { page } = await newPage();
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      early = navigator.userActivation.hasBeenActive || console.error('too early');
    };
    const watch = () => (document.querySelector('canvas') ? console.log('drawn') : requestAnimationFrame(watch));
    watch();
  });
  // Asking the page anything would count as a gesture.
  const [first] = await Promise.all([
    page.waitForEvent('console'),
    page.goto(pathToFileURL(exported('bugs', 'bugs.html')).href),
  ]);
  expect(first.text()).toBe('drawn');
});

test('the zip plays in a cross-origin frame whose storage is blocked', async () => {
  const zip = unzipSync(readFileSync(exported(folderWith(counterFiles({ step: ENDS_SOON })), 'game.ZIP')));
  expect(Object.keys(zip)).toEqual(['index.html']);
  const gameUrl = await serve(folderWith(zip), { policy: '', path: '/html/123/' });
  const outer = `<iframe sandbox="allow-scripts" src="${gameUrl}" width="360" height="480"></iframe>`;
  const { page, errors } = await newPage();
  await page.goto(await serve(folderWith({ 'index.html': `<link rel="icon" href="data:,">${outer}` }), { policy: '' }));
  const frame = page.frames()[1]!;
  await expect(frame.evaluate('localStorage.length')).rejects.toThrow('SecurityError');
  await begin(frame);
  await inPhase(frame, 'ended');
  await expect
    .poll(() => page.keyboard.press('Space').then(() => frame.evaluate('window.shown.best')), { timeout: 30_000 })
    .toBe(7);
  expect(errors).toEqual([]);
});

const CHANGED = `${ENDS_SOON} state.score++;`;
const savesNameOf = (options) =>
  /data-save-as="(.*?)"/.exec(readFileSync(exported(folderWith(counterFiles(options)), 'game.html'), 'utf8'))[1];

test("an update keeps a game's saves, but two games with the tutorial's id do not share them", () => {
  expect(savesNameOf({ step: CHANGED })).toBe(savesNameOf({}));
  expect(savesNameOf({ id: 'bugs-tutorial', step: CHANGED })).not.toBe(savesNameOf({ id: 'bugs-tutorial' }));
});

test('two games on one origin keep their saves apart, even if one is a copy with the same id', async () => {
  const site = folderWith();
  for (const name of ['moth', 'moth-2']) {
    const file = exported(folderWith(counterFiles({ fields: `title: '"${name}"',`, step: ENDS_SOON })), 'game.html');
    writeFileSync(join(site, `${name}.html`), readFileSync(file));
  }
  const url = await serve(site, { policy: '' });
  const { page } = await newPage();
  await page.goto(`${url}moth.html`);
  await begin(page);
  await page.waitForFunction('localStorage.length > 0');
  await page.reload();
  await page.waitForFunction('window.shown?.best === 7');
  await page.goto(`${url}moth-2.html`);
  await inPhase(page, 'title');
  await page.keyboard.press('Escape');
  await page.getByRole('button').first().waitFor();
  await page.evaluate('new Promise(requestAnimationFrame)');
  expect(await page.evaluate('window.shown.best')).toBe(0);
});
