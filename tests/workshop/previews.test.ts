import { expect, test } from 'vitest';
import { eventually, visitor } from './workshop.ts';

const SCREEN = '.work-screen';
const top = (commands) => `<bulletml>\n<action label="top">\n${commands}\n</action>\n</bulletml>`;
const shots = (count) =>
  top(
    `<repeat><times>${count}</times><action><fire><speed>0.5</speed><bullet/></fire></action></repeat><wait>9999</wait>`,
  );
const readout = (tab) => eventually(() => tab.page.locator('.work-readout').textContent());
const scrub = (tab, tick) => tab.page.getByRole('slider', { name: 'Time' }).fill(String(tick));

test('a pattern is written, scrubbed, shared, and flown against from its link in a fresh profile', async () => {
  const maker = await visitor();
  await maker.start('pattern/first-pattern');
  await maker.replaceText(shots('$rank * 20'));
  await readout(maker).toBe('0:01.510 bullets');
  await maker.page.getByRole('slider', { name: 'Rank' }).fill('1');
  await readout(maker).toContain('20 bullets');
  const shown = async (change) => {
    const before = await maker.picture(SCREEN);
    await change();
    await eventually(() => maker.picture(SCREEN)).not.toBe(before);
    return maker.picture(SCREEN);
  };
  const early = await shown(() => scrub(maker, 150));
  await shown(() => scrub(maker, 300));
  expect(await shown(() => scrub(maker, 150))).toBe(early);
  await shown(() => maker.button('Trails').click());
  await shown(() => maker.drag('.work-aim', [0.5, 0.9], [0.1, 0.3]));

  await maker.replaceText(
    top('<repeat><times>999</times><action><fire><speed>8</speed><bullet/></fire><wait>1</wait></action></repeat>'),
  );
  const friend = await visitor();
  await friend.page.goto(await maker.share());
  await eventually(friend.phase).toBe('title');
  await friend.page.keyboard.press('Space');
  await friend.button('Play again').waitFor();
  expect(await friend.phase()).toBe('ended');
  expect(friend.requests.filter((url) => /editor|draft|swarm/.test(url))).toEqual([]);
  await friend.button('Edit a copy').click();
  expect(await friend.page.getByRole('slider', { name: 'Rank' }).inputValue()).toBe('1');
});

test('a mistake keeps the last picture, a runaway stops with its message, and typing offers what fits', async () => {
  const tab = await visitor();
  await tab.open('Published.XML', `\uFEFF${shots(3).replaceAll('\n', '\r\n')}`);
  await readout(tab).toContain('3 bullets');
  await tab.replaceText(top('<wait>1 +</wait>'));
  await eventually(tab.status).toMatch(/^Line 3/);
  await eventually(() => tab.page.locator('.cm-lint-marker-error').count()).toBe(1);
  await readout(tab).toContain('3 bullets');
  await tab.replaceText(shots(999999));
  await eventually(tab.status).toContain('250,000 bullets');
  await tab.replaceText(shots(2));
  await readout(tab).toBe('0:01.52 bullets');

  await tab.replaceText('<bulletml><action label="top"><fire>');
  await tab.page.keyboard.type('<');
  await eventually(() => tab.page.locator('.cm-completionLabel').allTextContents()).toEqual(
    expect.arrayContaining(['bullet', 'speed']),
  );
  expect(await tab.page.locator('.cm-completionLabel').allTextContents()).not.toContain('wait');
});

test('a Swarm stage follows the cursor, completes names, and plays', async () => {
  const tab = await visitor();
  await tab.start('swarm/first-waves');
  await tab.page.locator('.work-scrub i').waitFor();
  await tab.page.locator('.cm-line', { hasText: 'butterfly' }).click();
  await readout(tab).toMatch(/^0:15\.5/);
  await eventually(() => tab.page.locator('.cm-now').textContent()).toContain('butterfly');
  await tab.page.keyboard.press('End');
  await tab.page.keyboard.type('\n+1 ladyb');
  await eventually(tab.status).toContain('ladyb');
  await eventually(() => tab.page.locator('.cm-completionLabel').allTextContents()).toEqual(['ladybird']);
  await tab.page.keyboard.type('ird hold count=30 form=ring gap=40');
  await readout(tab).toMatch(/^0:16\.5Enemies [34]\d/);
  const enemies = async () => Number(/Enemies (\d+)/.exec(await tab.page.locator('.work-readout').textContent())[1]);
  const unharmed = await enemies();
  await tab.button('Shoot').click();
  await eventually(enemies).toBeLessThan(unharmed);
  await tab.page.keyboard.press('Control+Enter');
  await eventually(tab.phase).toBe('playing');
  await tab.page.keyboard.press('Escape');
  await eventually(() => tab.page.locator('.work-player').count()).toBe(0);
});
