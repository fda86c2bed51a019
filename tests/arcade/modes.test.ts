import { expect, test } from 'vitest';
import cavern from '../../games/cavern/game.ts';
import swarm from '../../games/swarm/game.ts';
import { PRACTICE_POINTS } from '../../games/swarm/practice.ts';
import { toPixel } from '../../src/gfx/colour.ts';
import { PATIENCE } from '../support/tab.ts';
import { visit } from './arcade.ts';
import { recording, saveText } from './runs.ts';

/** Pauses, and reads the run in progress as it was stored. */
async function pausedRun(tab) {
  await tab.page.keyboard.press('Escape');
  await tab.expectState('paused');
  return tab.page.evaluate(() =>
    JSON.parse(Object.entries(localStorage).find(([key]) => key.includes('unfinished'))[1]),
  );
}

test('Swarm’s options reach the run, the daily seed is the UTC date, and the choice is remembered', async () => {
  const tab = await visit({ timezoneId: 'Asia/Tokyo' });
  await tab.page.addInitScript(() => {
    Date.prototype.toISOString = () => '2030-02-03T23:30:00.000Z';
  });
  await tab.go();
  await tab.button('Options').click();
  // A player who presses Space at once must start the game, and not choose Easy.
  await expect.poll(tab.focused, PATIENCE).toBe('Start');
  for (const name of ['Hard', 'Daily', '2 players', 'Start']) await tab.button(name).click();
  await tab.playUntil('playing');
  await tab.seconds(1);
  expect(await pausedRun(tab)).toMatchObject({
    seed: 20300203,
    kind: 'fair',
    options: { difficulty: 'hard', mode: 'daily', players: 2 },
  });
  await tab.button('Game options').click();
  expect(await tab.button('Hard').getAttribute('aria-pressed')).toBe('true');
});

test('practice starts at a boss attack, in slow motion, and rewinds while the key is held', async () => {
  const tab = await visit();
  const point = PRACTICE_POINTS.findLast(({ options }) => options.stage === 1);
  await tab.go('play/swarm');
  await tab.button('Practice').click();
  await tab.page.getByLabel('Start at').selectOption({ label: point.name });
  for (const name of ['0.5×', 'Start']) await tab.button(name).click();
  await tab.playUntil('playing');
  const first = await pausedRun(tab);
  expect(first).toMatchObject({ kind: 'practice', options: point.options });
  await tab.page.keyboard.press('Escape');
  // The first second and a half are the countdown.
  await tab.seconds(6);
  const slowed = await pausedRun(tab);
  expect(slowed.tick - first.tick).toBeCloseTo(4.5 * 30, -1);
  for (const name of ['1×', 'Resume']) await tab.button(name).click();
  await tab.playUntil('playing');
  await tab.page.keyboard.down('KeyR');
  await tab.seconds(1);
  await tab.page.keyboard.up('KeyR');
  expect((await pausedRun(tab)).tick).toBeLessThan(slowed.tick - 30);
});

test('a practice run can be rewound from its end, and is filed once, apart from ranked runs', async () => {
  const tab = await visit();
  await tab.go('play/cavern');
  for (const name of ['Practice', 'Start']) await tab.button(name).click();
  await tab.playUntil('playing');
  await tab.lose();
  await tab.button('Retry').waitFor();
  await tab.page.keyboard.down('KeyR');
  await tab.playUntil('playing');
  await tab.page.keyboard.up('KeyR');
  await tab.lose();
  await tab.go('scores');
  await tab.page.getByText('No scores here yet.').waitFor();
  await tab.button('Practice').click();
  await tab.count('.scores tbody tr').toBe(1);
});

test('each mode and difficulty has its own table, best first', async () => {
  const tab = await visit();
  const run = (name, ticks, options, seed = 1) => recording({ game: swarm, name, ticks, start: { seed, options } });
  const [low, high] = [run('low', 10, {}), run('high', 600, { ship: 'tiger' })];
  expect(high.run.score).toBeGreaterThan(low.run.score);
  const others = [run('hard', 11, { difficulty: 'hard' }), run('daily', 12, { mode: 'daily' }, 20300203)];
  await tab.import(saveText([low, high, ...others]));
  await tab.go('scores');
  const names = (table) => tab.texts(`section:has(h2:text-is("${table}")) bdi`);
  await names('Campaign · Normal').toEqual(['high', 'low']);
  await names('Campaign · Hard').toEqual(['hard']);
  await names('Daily 2030-02-03 · Normal').toEqual(['daily']);
});

test('a race shows the ghost on its own course, and custom content is ranked apart', async () => {
  const tab = await visit();
  const content = { ...cavern.content, stage: cavern.content.stage.replace(/^name:.*/m, 'name: Mine') };
  await tab.go('replays');
  await tab.open('rival.replay', recording({ start: { seed: 77, content }, held: ['up'], ticks: 240 }).bytes);
  await tab.button('Race this ghost').click();
  await tab.playUntil('playing');
  // The ghost's label is the only pure cyan on the screen.
  const cyanPixels = () =>
    tab.page.locator('.screen canvas').evaluate((canvas, colour) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Int32Array(data.buffer).filter((pixel) => pixel === colour).length;
    }, toPixel('cyan'));
  expect(await cyanPixels()).toBeGreaterThan(0);
  await tab.seconds(4);
  expect(await cyanPixels()).toBe(0);
  expect(await pausedRun(tab)).toMatchObject({ seed: 77, kind: 'custom' });
});
