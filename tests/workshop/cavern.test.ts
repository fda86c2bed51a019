import { expect, test } from 'vitest';
import { readStage } from '../../games/cavern/stage/read.ts';
import { fingers, PHONE } from '../support/browser.ts';
import { folderWith, tamaya } from '../support/cli.ts';
import { eventually, visitor } from './workshop.ts';

const MAP = '.work-map > div';
const verdict = (tab) => eventually(() => tab.page.locator('.work-check p').textContent());
const sectionsOf = (text) => readStage({ name: 'stage', text }).sections;

test('a stage is drawn, checked, shared, and played from its link in a fresh profile', async () => {
  const maker = await visitor();
  await maker.start('cavern/flat-ground');
  const blank = await maker.text();
  await maker.page.getByRole('textbox', { name: 'Project name' }).fill('<b>Two hills</b>');
  await maker.drag(MAP, [0.3, 0.9], [0.38, 0.62], [0.46, 0.9]);
  const hill = await maker.text();
  expect(hill).toMatch(/\.\/#+\\\./);
  expect(hill).toContain('; The last section repeats');
  await maker.page.keyboard.press('f');
  await maker.drag(MAP, [0.6, 0.2]);
  const text = await maker.text();
  expect(sectionsOf(text)[0].rows[22]).toContain('F');

  for (const earlier of [hill, blank]) {
    await maker.page.keyboard.press('Control+z');
    expect(await maker.text()).toBe(earlier);
  }
  for (const _ of [1, 2]) await maker.button('Redo').click();
  await maker.button('Can it be cleared?').click();
  await verdict(maker).toMatch(/^Yes: cleared in \d+ seconds/);
  expect(await maker.page.locator('.route path, .work-fuel path').count()).toBe(2);
  expect(tamaya(['check', 'a.cavern'], { cwd: folderWith({ 'a.cavern': text }) }).status).toBe(0);

  const friend = await visitor();
  await friend.page.goto(await maker.share());
  expect(await friend.page.locator('.work-bar h1').textContent()).toBe('<b>Two hills</b>');
  await eventually(friend.phase).toBe('title');
  await friend.page.keyboard.press('Space');
  await eventually(friend.phase).toBe('playing');
  expect(await friend.stored()).toEqual([]);
  await friend.button('Edit a copy').click();
  await friend.page.waitForSelector(MAP);
  expect(await friend.text()).toBe(text);
});

test('a wall is marked where the autopilot sticks, and a check can be cancelled', async () => {
  const tab = await visitor();
  const wall = Array(25)
    .fill(`${'.'.repeat(30)}#`)
    .join('\n');
  await tab.open('wall.cavern', `[Wall]\n${wall}\n${'#'.repeat(40)}\n[End]\n...B....\n########`);
  await tab.page.keyboard.press('c');
  await tab.page.getByRole('progressbar').waitFor();
  await tab.button('Cancel').click();
  await eventually(() => tab.page.workers().length).toBe(0);
  await tab.page.keyboard.press('c');
  await verdict(tab).toContain('stuck at the cross in “Wall”');
  const x = Number(/^M([\d.]+)/.exec(await tab.page.locator('.stuck').getAttribute('d'))[1]);
  expect(x).toBeGreaterThan(24 * 8);
  expect(x).toBeLessThan(30 * 8);
  await tab.page.keyboard.press('e');
  await tab.drag(MAP, [0.6, 0.5], [0.7, 0.5]);
  await verdict(tab).toContain('has changed');
});

test('sections are added, set up and reordered, and the text steers the picture', async () => {
  const tab = await visitor();
  await tab.start('cavern/first-flight');
  await tab.button('Add a section').click();
  await tab.page.getByLabel('Title').fill('');
  await tab.page.keyboard.type('Ash field');
  await tab.page.getByLabel('Threat').selectOption('fireballs');
  await tab.page.getByLabel('Length').fill('64');
  await tab.page.keyboard.press('Enter');
  await tab.button('Move the section earlier').click();
  const text = await tab.text();
  expect(sectionsOf(text).map(({ title }) => title)).toEqual(['Ash field', 'Foothills', 'Grotto', 'Outpost']);
  expect(sectionsOf(text)[0]).toMatchObject({ threat: 'fireballs', rows: { 25: '#'.repeat(64) } });
  expect(text).toContain('to refuel.\n[Foothills]');

  await tab.typeAtEnd('#');
  const good = await tab.picture(MAP);
  await tab.page.keyboard.type('!');
  await eventually(tab.status).toContain('Unknown cell "!"');
  expect(await tab.page.locator('.cm-lintRange-error').textContent()).toBe('!');
  expect(await tab.picture(MAP)).toBe(good);
  await tab.drag(MAP, [0.5, 0.5]);
  expect(await tab.text()).toBe(`${text}#!`);
});

test('on a phone one finger paints, two scroll, and a tap starts a flight', async () => {
  const tab = await visitor(PHONE);
  await tab.start('cavern/flat-ground');
  const touch = await fingers(tab.page);
  const [right, left, low] = await tab.places(MAP, [0.9, 0.5], [0.1, 0.5], [0.9, 0.7]);
  await touch.down(0, low);
  await touch.down(1, right);
  await touch.move(1, left);
  for (const finger of [1, 0]) await touch.up(finger);
  expect(await tab.stored()).toEqual([]);
  await touch.down(0, right);
  await touch.up(0);
  expect(sectionsOf(await tab.text())[0].rows[15].indexOf('#')).toBeGreaterThan(45);
  await tab.button('Brush').tap();
  const hint = tab.page.locator('.work-status');
  await eventually(() => hint.innerText()).toBe('Paint islands, walls and buildings.');
  await tab.button('Play from here').tap();
  await tab.page.touchscreen.tap(left.x, left.y);
  await eventually(tab.phase).toBe('playing');
  await tab.button('Back to the editor').tap();
  await eventually(() => tab.page.locator('.work-player').count()).toBe(0);
});
