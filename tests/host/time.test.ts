import { expect, test } from 'vitest';
import { COUNTDOWN_FRAMES, openPage, openPlaying } from './open.ts';

/** Runs in the page. Notes every audio context, and counts the sounds that start. */
function spyOnAudio() {
  window.heard = 0;
  window.contexts = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    window.heard++;
    start.apply(this, when);
  };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      contexts.push(this);
    }
  };
}
const audioIs = (page, state) => page.waitForFunction((is) => contexts[0]?.state === is, state, { polling: 20 });

test('every refresh rate and every setting gives the same run, and effects last as long', async () => {
  const { page } = await openPage();
  const runs = await page.evaluate(() =>
    [30, 60, 75, 120, 144, 240].map((hertz, at) => {
      let time = 0;
      const draw = (state, gfx, view) => {
        time = view.time;
        meteors.draw(state, gfx);
      };
      const settings = at % 2 ? { shake: false, flash: false, effectsVolume: 0, dim: 1 } : {};
      const content = { fallSpeed: 0.2, duration: 620 };
      const options = { seed: 5, content, settings, begin: 'countdown', menus: false };
      const play = tamaya.mount({ ...meteors, draw }, box('width:160px'), options);
      while (play.phase === 'countdown') runFrames(1, hertz);
      const first = play.session.tick;
      runFrames(10 * hertz, hertz);
      const ticks = play.session.tick - first;
      runFrames(hertz, hertz);
      play.unmount();
      return { ticks, time: time - first, state: play.session.state, replay: play.session.toReplay() };
    }),
  );
  for (const { ticks, time, state, replay } of runs) {
    expect(Math.abs(ticks - 600)).toBeLessThanOrEqual(1);
    expect(Math.abs(time - 660)).toBeLessThanOrEqual(1);
    expect([state, replay]).toEqual([runs[0].state, runs[0].replay]);
  }
  const undrawn = await page.evaluate((replay) => {
    const session = new tamaya.Session(meteors, replay);
    session.seek(Infinity);
    return session.state;
  }, runs[0].replay);
  expect(undrawn).toEqual(runs[0].state);
});

test.each(['blurred', 'hidden'])('a %s page pauses, is silent, lets go, and resumes by counting down', async (how) => {
  const { page, frames, phase, tick, player } = await openPlaying({ before: spyOnAudio });
  await page.keyboard.down('KeyD');
  await frames(5);
  await audioIs(page, 'running');
  const setAway = (away) =>
    page.evaluate(
      ([hidden, blurs]) => {
        if (blurs) return dispatchEvent(new Event(hidden ? 'blur' : 'focus'));
        Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
        return document.dispatchEvent(new Event('visibilitychange'));
      },
      [away, how === 'blurred'],
    );
  await setAway(true);
  await audioIs(page, 'suspended');
  const stopped = await tick();
  await setAway(false);
  await frames(10);
  expect(await phase()).toBe('paused');
  await page.keyboard.press('Space');
  await frames(60);
  expect([await phase(), await tick()]).toEqual(['countdown', stopped]);
  await frames(60);
  await audioIs(page, 'running');
  expect([await phase(), (await player()).x]).toEqual(['playing', 5]);
});

test('events are heard in play and in a replay, and not in a seek or a demo', async () => {
  const { page, frames } = await openPlaying({ before: spyOnAudio });
  const shootsUntilHeard = () =>
    expect
      .poll(
        async () => {
          await page.keyboard.press('KeyZ');
          await frames(3);
          return page.evaluate(() => heard);
        },
        { timeout: 60_000 },
      )
      .toBeGreaterThan(0);
  await page.evaluate(() => Object.assign(window, { heard: 0 }) && 0);
  await shootsUntilHeard();
  await page.evaluate(() => {
    play.unmount();
    const inputs = Array.from({ length: 20_000 }, (_, at) => (at % 4 ? 0 : tamaya.input(['fire'])));
    window.replay = { ...play.session.toReplay(), inputs };
    window.playback = tamaya.watch(probe, box(), replay);
    tamaya.watch(probe, box(), replay, { demo: { from: 0 } });
    window.heard = 0;
  });
  await shootsUntilHeard();
  const after = await page.evaluate(() => {
    window.heard = 0;
    for (let tick = 0; tick < 500; tick += 7) playback.seek(tick);
    return { heard, running: contexts.filter(({ state }) => state === 'running').length };
  });
  expect(after).toEqual({ heard: 0, running: 1 });
});

test('one press retries, but not in the moment of losing', async () => {
  const { page, frames, phase, tick } = await openPlaying({ options: { content: { end: 10, speed: 1 } } });
  await frames(10);
  await page.keyboard.press('Space');
  expect(await phase()).toBe('ended');
  await frames(30);
  await page.keyboard.press('Space');
  expect([await phase(), await tick()]).toEqual(['countdown', 0]);
});

test('rewind and slow motion work and mark the run, until the next one', async () => {
  const { page, frames, tick } = await openPlaying({ options: { rewind: true } });
  const assisted = () => page.evaluate(() => play.assisted);
  await frames(100);
  const before = await tick();
  expect(await assisted()).toBe(false);
  await page.keyboard.down('KeyR');
  await frames(20);
  await page.keyboard.up('KeyR');
  await frames(5);
  expect([await tick(), await assisted()]).toEqual([before - 35, true]);
  await page.evaluate(() => play.start());
  await frames(COUNTDOWN_FRAMES);
  const restarted = await tick();
  expect(await assisted()).toBe(false);
  await page.evaluate(() => Object.assign(play, { speed: 0.5 }) && 0);
  await frames(40);
  expect([await tick(), await assisted()]).toEqual([restarted + 20, true]);
});

test('a swap replays the inputs under new rules to the same tick, even after an edit that lost or threw', async () => {
  const { page, frames, tick, player, phase } = await openPlaying();
  await page.keyboard.down('KeyD');
  await frames(30);
  const before = await tick();
  await page.evaluate(() => play.swap({ ...probe, content: { end: 1e9, speed: 2 } }));
  expect([await tick(), (await player()).x, await phase()]).toEqual([before, 60, 'playing']);
  await page.evaluate(() => play.swap({ ...probe, content: { end: 9, speed: 2 } }));
  expect([await tick(), await phase()]).toEqual([9, 'ended']);
  await page.evaluate(() => play.swap({ ...probe, step: () => null.oops }));
  expect(await page.getByRole('alert').textContent()).toContain('oops');
  await page.evaluate(() => play.swap({ ...probe, screen: { width: 100, height: 100 } }, { end: 1e9, speed: 3 }));
  await frames();
  expect([await tick(), (await player()).x, await page.getByRole('alert').count()]).toEqual([before, 90, 0]);
  expect(await page.locator('canvas').getAttribute('width')).toBe('100');
});

test('a replay plays at any speed, steps, loops as a demo, and can be taken over', async () => {
  const { page } = await openPage();
  const ticks = await page.evaluate(() => {
    const session = new tamaya.Session(probe);
    while (session.tick < 300) session.advance(tamaya.input(['right']));
    const demo = tamaya.watch(probe, box('width:160px'), session.toReplay(), { demo: { from: 280 } });
    const playback = tamaya.watch(probe, box('width:160px'), session.toReplay());
    const after = (frames, changes) => {
      Object.assign(playback, changes);
      runFrames(frames, 60);
      return playback.session.tick;
    };
    const seen = [after(1), after(8, { speed: 0.25 }), after(10, { speed: 8 }), after(5, { paused: true })];
    playback.seek(83);
    const play = tamaya.mount(probe, box('width:160px'), { session: playback.session.fork(), begin: 'paused' });
    return [...seen, after(1), after(40, { paused: false }), playback.paused, play.session.length, demo.session.tick];
  });
  expect(ticks).toEqual([0, 2, 82, 82, 83, 300, true, 83, 281]);
});

test("a page with its own menus hears of each phase, and the pad's button that resumes does not pause", async () => {
  const { page, frames, pads } = await openPage();
  await page.evaluate(() => {
    window.phases = [];
    const onPhase = (phase) => phases.push(phase);
    const onMenu = () => phases.push('menu');
    window.play = tamaya.mount(probe, box(), { menus: false, content: { end: 3, speed: 1 }, onPhase, onMenu });
  });
  await frames();
  for (const key of ['KeyP', 'Enter', 'Escape', 'Space', 'KeyP']) await page.keyboard.press(key);
  await pads.set([9]);
  await page.evaluate(() => play.resume());
  await frames(200);
  await page.keyboard.press('Enter');
  expect(await page.evaluate(() => phases)).toEqual('menu countdown paused menu countdown playing ended'.split(' '));
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
