import type { Frame, Page } from 'playwright-core';

/** Replaces the page's pads. Call it before `goto`. `set` plugs a pad in if need be, and lists all that is held. */
export async function simulatedPads(page: Page) {
  await page.addInitScript(() => {
    window.simulatedPads = [null, null, null, null];
    navigator.getGamepads = () => window.simulatedPads;
  });
  const put = (index: number, pad: unknown) =>
    page.evaluate(([at, next]) => void window.simulatedPads.splice(at, 1, next), [index, pad]);
  const set = (held: number[] = [], { index = 0, axes = [0, 0, 0, 0], mapping = 'standard' } = {}) => {
    const buttons = Array.from({ length: 17 }, (_, at) => ({ pressed: held.includes(at), value: +held.includes(at) }));
    return put(index, { id: `Simulated pad ${index}`, index, connected: true, mapping, axes, buttons });
  };
  // Pads are polled once a frame.
  const polled = () =>
    page.evaluate(() => {
      if (window.runFrames) return window.runFrames(2, 60);
      return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    });
  return {
    set,
    unplug: (index = 0) => put(index, null),
    /** Presses a button and lets it go: 0 is A, 1 is B, 9 is Start, and 12 to 15 are up, down, left and right. */
    async tap(button: number, pad = {}) {
      for (const held of [[button], []]) {
        await set(held, pad);
        await polled();
      }
    },
  };
}

/** Real multi-touch, for a page with `hasTouch`. Each finger has a number. */
export async function fingers(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const down = new Map<number, { id: number; x: number; y: number }>();
  const place = (type: 'touchStart' | 'touchMove') => (id: number, at: { x: number; y: number }) => {
    down.set(id, { id, x: at.x, y: at.y });
    return devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [...down.values()] });
  };
  return {
    down: place('touchStart'),
    move: place('touchMove'),
    async up(id: number) {
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [down.get(id)!] });
      down.delete(id);
    },
  };
}

/**
 * Stops the page's frames, so that a test decides when time passes. Call it before `goto`. The function that it
 * returns runs some frames at a refresh rate. `waitForFunction` then needs `{ polling: 20 }`.
 */
export async function manualFrames(page: Page) {
  await page.addInitScript(() => {
    const waiting = new Map();
    let lastId = 0;
    let now = 0;
    window.requestAnimationFrame = (callback) => waiting.set(++lastId, callback) && lastId;
    window.cancelAnimationFrame = (id) => void waiting.delete(id);
    window.runFrames = (count, hertz) => {
      for (let frame = 0; frame < count; frame++) {
        now += 1000 / hertz;
        for (const id of [...waiting.keys()]) {
          const callback = waiting.get(id);
          waiting.delete(id);
          callback?.(now);
        }
      }
      return waiting.size;
    };
  });
  return (count = 1, hertz = 60, target: Page | Frame = page): Promise<number> =>
    target.evaluate(([frames, rate]) => window.runFrames(frames, rate), [count, hertz]);
}
