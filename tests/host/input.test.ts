import { expect, test } from 'vitest';
import { COUNTDOWN_FRAMES, openGame, openPage, openPlaying } from './open.ts';

test.each(['Space', 'Enter'])('%s starts a countdown and never fires, however long it is held', async (key) => {
  const { page, frames, phase, player, errors } = await openGame();
  await page.keyboard.down(key);
  expect(await phase()).toBe('countdown');
  await frames(COUNTDOWN_FRAMES);
  await page.keyboard.down(key);
  await frames(5);
  expect([await phase(), (await player()).fire]).toEqual(['playing', 0]);
  await page.keyboard.up(key);
  await page.keyboard.press('Space');
  await frames(5);
  expect((await player()).fire).toBe(1);
  expect(errors).toEqual([]);
});

test('arrows, WASD and a pad all work at once, and a short tap counts once at any refresh rate', async () => {
  const { page, frames, pads, player } = await openPlaying();
  await page.keyboard.down('ArrowRight');
  await page.keyboard.down('KeyW');
  await pads.set([1], { index: 2 });
  await frames(10);
  expect(await player()).toMatchObject({ x: 10, y: -10, bombs: 1 });
  for (const hertz of [30, 60, 144, 240]) {
    await page.keyboard.press('KeyZ');
    await frames(12, hertz);
  }
  expect(await player()).toMatchObject({ shots: 4, fire: 4 });
});

test('two players have their own keys and their own pads', async () => {
  const { page, frames, pads, player } = await openPlaying({ options: { options: { players: 2 } } });
  await page.keyboard.down('KeyA');
  await page.keyboard.down('ArrowRight');
  await pads.set([12]);
  await pads.set([], { index: 3, axes: [0, 1] });
  await frames(10);
  expect([await player(0), await player(1)]).toMatchObject([
    { x: -10, y: -10 },
    { x: 10, y: 10 },
  ]);
});

test('the keyboard works when getGamepads throws or is missing', async () => {
  const { page, frames, player, errors } = await openPlaying();
  await page.keyboard.down('KeyD');
  await page.evaluate(() => {
    navigator.getGamepads = () => {
      throw new DOMException('Not allowed', 'SecurityError');
    };
  });
  await frames(5);
  await page.evaluate(() => Object.assign(navigator, { getGamepads: undefined }) && 0);
  await frames(5);
  expect([(await player()).x, errors]).toEqual([10, []]);
});

test('a key let go under Cmd does not stick, and shortcuts are left to the browser', async () => {
  const { page, frames, player } = await openPlaying();
  await page.keyboard.down('KeyD');
  await frames(3);
  await page.keyboard.press('Meta');
  await frames(3);
  expect((await player()).x).toBe(3);
  await page.evaluate(() => {
    window.cancelled = [];
    addEventListener('keydown', (event) => event.defaultPrevented && cancelled.push(event.code));
  });
  for (const key of ['Control+KeyA', 'Meta+KeyS', 'Alt+KeyW', 'F2', 'ArrowDown', 'Tab']) await page.keyboard.press(key);
  expect(await page.evaluate(() => cancelled)).toEqual(['ArrowDown']);
});

test('keys act by position, under an input method too, and never while typing in a field', async () => {
  const { page, context, frames, player, phase } = await openPlaying();
  const devtools = await context.newCDPSession(page);
  for (const [code, key, windowsVirtualKeyCode] of [
    ['KeyZ', 'w', 87],
    ['KeyX', 'Process', 229],
  ]) {
    for (const type of ['rawKeyDown', 'keyUp']) {
      await devtools.send('Input.dispatchKeyEvent', { type, code, key, windowsVirtualKeyCode });
    }
  }
  await frames(2);
  await page.evaluate(() => document.body.appendChild(document.createElement('input')).focus());
  await page.keyboard.type('zap x');
  await frames(2);
  expect(await page.inputValue('input')).toBe('zap x');
  expect([await phase(), await player()]).toEqual(['playing', { x: 0, y: 0, fire: 1, shots: 1, bombs: 1 }]);
});

test('of two games on a page only the one last used has the controls, and unmounting leaves nothing', async () => {
  const { page, context, frames, pads } = await openPage();
  const devtools = await context.newCDPSession(page);
  const listeners = async () => {
    const { result } = await devtools.send('Runtime.evaluate', { expression: 'window' });
    const found = await devtools.send('DOMDebugger.getEventListeners', { objectId: result.objectId });
    return found.listeners.map(({ type }) => type).sort();
  };
  await page.locator('body').count();
  const before = await listeners();
  await page.evaluate(() => {
    window.plays = [probe, meteors].map((game) => tamaya.mount(game, box('height:250px')));
  });
  const phases = () => page.evaluate(() => plays.map(({ phase }) => phase));
  await frames();
  await pads.tap(0);
  expect(await phases()).toEqual(['countdown', 'title']);
  await page.mouse.click(400, 400);
  await frames();
  expect(await phases()).toEqual(['paused', 'countdown']);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Resume' }).waitFor();
  expect(await phases()).toEqual(['paused', 'paused']);

  await page.evaluate(() => plays.map((play) => play.unmount()));
  expect(await frames()).toBe(0);
  expect(await page.locator('body > div > *').count()).toBe(0);
  expect(await listeners()).toEqual(before);
});
