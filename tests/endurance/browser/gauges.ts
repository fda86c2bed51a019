import type { CDPSession, Page } from 'playwright-core';

/** How far each gauge may rise once the page has warmed up. Compiled code and caches of pictures move the heap. */
const ALLOWED_RISE = { 'KB of heap': 4000, listeners: 0, 'DOM nodes': 0, 'audio nodes': 0 };

export type Gauge = keyof typeof ALLOWED_RISE;
export type Reading = Record<Gauge, number>;
export const GAUGES = Object.keys(ALLOWED_RISE) as Gauge[];

/** Reads the gauges of one page. */
export class Gauges {
  audioNodesMade = 0;
  readonly #devtools: CDPSession;

  static async attach(page: Page): Promise<Gauges> {
    const devtools = await page.context().newCDPSession(page);
    const gauges = new Gauges(devtools);
    await devtools.send('WebAudio.enable');
    await devtools.send('Performance.enable');
    return gauges;
  }

  private constructor(devtools: CDPSession) {
    this.#devtools = devtools;
    devtools.on('WebAudio.audioNodeCreated', () => this.audioNodesMade++);
  }

  /** What the page holds on to once its garbage has been collected. The heap includes typed arrays. */
  async read(): Promise<Reading> {
    // What the first pass frees lets go of more.
    for (let pass = 0; pass < 2; pass++) await this.#devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await this.#devtools.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await this.#devtools.send('Memory.getDOMCounters');
    const { metrics } = await this.#devtools.send('Performance.getMetrics');
    return {
      'KB of heap': Math.round((usedSize + backingStorageSize) / 1000),
      listeners: jsEventListeners,
      'DOM nodes': nodes,
      'audio nodes': metrics.find(({ name }) => name === 'AudioHandlers')!.value,
    };
  }
}

/** The gauges whose least value in the last third of the readings is above every value in the middle third. */
export function findLeaks(readings: readonly Reading[]): string[] {
  const third = Math.floor(readings.length / 3);
  return GAUGES.flatMap((gauge) => {
    const values = readings.map((reading) => reading[gauge]);
    const [middle, last] = [values.slice(-2 * third, -third), values.slice(-third)];
    const isRising = Math.min(...last) > Math.max(...middle);
    const rise = Math.min(...last) - Math.min(...middle);
    return isRising && rise > ALLOWED_RISE[gauge] ? [`The ${gauge} keep rising: ${values.join(', ')}`] : [];
  });
}
