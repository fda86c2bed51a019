import type { CDPSession } from 'playwright-core';

/** How far each gauge may rise once the page has warmed up. Compiled code and caches of pictures move the heap. */
const ALLOWED_RISE = { 'KB of heap': 4000, listeners: 0, 'DOM nodes': 0, 'audio nodes': 0 };

export type Gauge = keyof typeof ALLOWED_RISE;
export type Reading = Record<Gauge, number>;
export const GAUGES = Object.keys(ALLOWED_RISE) as Gauge[];

export async function countAudioNodes(devtools: CDPSession): Promise<number> {
  const objectGroup = 'gauges';
  const { result } = await devtools.send('Runtime.evaluate', { expression: 'AudioNode.prototype', objectGroup });
  const { objects } = await devtools.send('Runtime.queryObjects', { prototypeObjectId: result.objectId!, objectGroup });
  // The prototypes of GainNode and its kin are found too.
  const functionDeclaration = 'function () { return this.filter((node) => !Object.hasOwn(node, "constructor")).length }';
  const counted = await devtools.send('Runtime.callFunctionOn', { objectId: objects.objectId, functionDeclaration });
  await devtools.send('Runtime.releaseObjectGroup', { objectGroup });
  return counted.result.value;
}

/** What the page holds on to once its garbage has been collected. The heap includes typed arrays. */
export async function readGauges(devtools: CDPSession): Promise<Reading> {
  const audioNodes = await countAudioNodes(devtools);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  return {
    'KB of heap': Math.round((usedSize + backingStorageSize) / 1000),
    listeners: jsEventListeners,
    'DOM nodes': nodes,
    'audio nodes': audioNodes,
  };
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
