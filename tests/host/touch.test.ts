import { expect, test } from 'vitest';
import { fingers, PHONE } from '../support/browser.ts';
import { COUNTDOWN_FRAMES, openGame } from './open.ts';

/** Starts the game with a tap, as on a phone. */
async function tapToPlay(rest = {}) {
  const opened = await openGame({ context: PHONE, ...rest });
  const { page, frames } = opened;
  const control = (name) => page.locator(`[data-touch=${name}]`);
  const centre = async (name) => {
    const { x, y, width, height } = await control(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  await control('pause').waitFor();
  await page.touchscreen.tap(180, 200);
  await frames(COUNTDOWN_FRAMES);
  return { ...opened, control, centre, finger: await fingers(page) };
}

test('one finger steers while another bombs, and both can slide', async () => {
  const { page, frames, player, finger, centre } = await tapToPlay();
  await finger.down(1, await centre('right'));
  await finger.down(2, await centre('bomb'));
  await frames(10);
  expect(await player()).toEqual({ x: 10, y: 0, fire: 0, shots: 0, bombs: 1 });
  await finger.move(1, await centre('up'));
  await finger.move(2, await centre('fire'));
  await frames(10);
  await finger.up(1);
  await frames(5);
  await finger.up(2);
  await frames(5);
  expect(await player()).toEqual({ x: 10, y: -10, fire: 15, shots: 1, bombs: 1 });
  await page.touchscreen.tap(...Object.values(await centre('pause')));
  await page.getByRole('button', { name: 'Resume' }).waitFor();
});

test("a dragged ship follows the finger's movement, fires by itself, and bombs by a button", async () => {
  const options = { settings: { touchSensitivity: 2, leftHanded: true } };
  const { page, frames, player, finger, centre, control } = await tapToPlay({ changes: { drag: true }, options });
  const scale = (await page.locator('canvas').boundingBox()).width / 160;
  await finger.down(1, { x: 100, y: 300 });
  await finger.move(1, { x: 100 + 30 * scale, y: 300 - 10 * scale });
  await finger.down(2, await centre('bomb'));
  await frames(5);
  expect(await player()).toMatchObject({ x: 60, y: -20, shots: 1, bombs: 1 });
  expect([await control('fire').count(), await control('steer').count()]).toEqual([0, 0]);
  expect((await centre('bomb')).x).toBeLessThan(180);
});

test('touches cause no zoom, selection or context menu, and controls keep to the safe area', async () => {
  const { page, context, frames, finger, control } = await tapToPlay();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { bottom: 90, left: 30 } });
  await frames(2);
  const pad = await control('steer').boundingBox();
  const picture = await page.locator('canvas').boundingBox();
  expect(pad.x).toBeGreaterThan(30);
  expect(pad.y + pad.height).toBeLessThan(740 - 90);
  expect(picture.y + picture.height).toBeLessThan((await control('pause').boundingBox()).y);

  await finger.down(1, { x: 170, y: 200 });
  await finger.down(2, { x: 190, y: 200 });
  for (let spread = 40; spread < 170; spread += 40) await finger.move(2, { x: 190 + spread, y: 200 });
  const menuOpens = await control('fire').evaluate((button) =>
    button.dispatchEvent(new Event('contextmenu', { bubbles: true, cancelable: true })),
  );
  await control('fire').dblclick({ force: true });
  const [zoom, selected] = await page.evaluate(() => [visualViewport.scale, `${getSelection()}`]);
  expect({ zoom, selected, menuOpens }).toEqual({ zoom: 1, selected: '', menuOpens: false });
});
