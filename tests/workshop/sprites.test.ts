import { readSprites, toPixel } from 'tamaya';
import { expect, test } from 'vitest';
import { eventually, visitor } from './workshop.ts';

const BOARD = '.work-board > div';
const SHEET = '; Mine\nr: red\ng: #3b48\n\n[dot]\n....\n; halfway\n....\n....\n....\n';

test('a sprite is drawn with a pen, mirrored, filled and animated, and comes back from its PNG unchanged', async () => {
  const tab = await visitor();
  await tab.open('mine.sprites', SHEET);
  await tab.button('r: red').click();
  await tab.page.keyboard.press('m');
  const devtools = await tab.context.newCDPSession(tab.page);
  const [from, to] = await tab.places(BOARD, [0.1, 0.1], [0.1, 0.6]);
  for (const [type, at] of Object.entries({ mousePressed: from, mouseMoved: to, mouseReleased: to })) {
    await devtools.send('Input.dispatchMouseEvent', { type, ...at, pointerType: 'pen', button: 'left', clickCount: 1 });
  }
  await tab.page.keyboard.press('n');
  await tab.page.keyboard.press('g');
  await tab.button('g: #3b48').click();
  await tab.page.locator(BOARD).press('Enter');
  const text = await tab.text();
  expect(text).toBe(
    '; Mine\nr: red\ng: #3b48\n\n[dot]\nticks: 6\nr..r\n; halfway\nr..r\nr..r\n....\n\nrggr\nrggr\nrggr\ngggg\n',
  );

  await tab.button('Size and PNG').click();
  const png = await tab.saveFrom(() => tab.button('Export a PNG').click());
  expect(png.name).toBe('dot_strip2.png');
  await tab.button('Close').click();
  await tab.button('New sprite').click();
  await tab.choose('notes.png', 'not a picture');
  expect(await tab.page.getByRole('alert').textContent()).toContain('not a PNG');
  await tab.choose(png.name, png.bytes);
  await tab.button('Add it').click();
  const sprites = readSprites({ name: '', text: await tab.text() });
  expect(sprites['dot-2']).toEqual(sprites.dot);

  await tab.page.getByLabel('Change this colour').fill('#102030');
  await tab.button('Size and PNG').click();
  await tab.page.getByLabel('Width').fill('6');
  await tab.page.keyboard.press('Enter');
  await tab.button('Close').click();
  const changed = readSprites({ name: '', text: await tab.text() });
  expect(changed['dot-2'].width).toBe(6);
  expect(changed.dot.frames[1].pixels[1]).toBe(toPixel('#10203088'));

  const friend = await visitor();
  await friend.page.goto(await tab.share());
  await eventually(() => friend.page.locator('.work-showcase b').allTextContents()).toEqual(['dot', 'dot-2']);
});
