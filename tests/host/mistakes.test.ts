import { expect, test } from 'vitest';
import { openPage } from './open.ts';

/** Runs in the page. Plays the probe with one mistake after another, and returns what the page says of each. */
function makeMistakes() {
  const mistakes = {
    step: { step: (state, { tick }) => tick === 3 && state.enemies.push(1) },
    create: { create: () => missing },
    sprite: { sprites: { ship: tamaya.sprite({}, '.') }, draw: ({ ship }, gfx) => gfx.sprite('shp', ship) },
    colour: { draw: ({ ship }, gfx) => gfx.circle(ship, 'cyna') },
    position: { step: ({ ship }) => Object.assign(ship, { x: ship.x + ship.speed }) },
    random: { step: (state) => Object.assign(state, { score: Math.random() }) },
    closure: { step: (state) => Object.assign(state, { later: () => {} }) },
  };
  const said = {};
  for (const [name, mistake] of Object.entries(mistakes)) {
    const play = tamaya.mount({ ...probe, ...mistake }, box('width:160px'), { begin: 'countdown' });
    runFrames(100, 60);
    const panel = play.element.querySelector('[role=alert]');
    said[name] = panel?.offsetHeight > 50 ? panel.textContent : 'nothing';
    play.unmount();
  }
  try {
    tamaya.sprite({ 1: 'red' }, '111\n11');
  } catch (error) {
    said.rows = tamaya.showError(box(), error).textContent;
  }
  return said;
}

test('a mistake is explained on the page', async () => {
  const { page, errors } = await openPage();
  expect(await page.evaluate(makeMistakes)).toEqual({
    step: expect.stringMatching(/probe stopped at tick 3.*push/),
    create: expect.stringContaining('missing is not defined'),
    sprite: expect.stringContaining('Unknown sprite "shp". Use one of: ship'),
    colour: expect.stringContaining('Unknown colour "cyna"'),
    position: expect.stringContaining('not a number'),
    rows: expect.stringContaining('Make all rows the same length'),
    random: 'nothing',
    closure: 'nothing',
  });
  await expect.poll(() => errors.length).toBe(6);
});

test('in development, so is whatever would spoil a replay', async () => {
  const { page } = await openPage({ development: true });
  expect(await page.evaluate(makeMistakes)).toMatchObject({
    position: expect.stringContaining('state.ship.x'),
    random: expect.stringContaining('random.between'),
    closure: expect.stringContaining('state.later'),
  });
});
