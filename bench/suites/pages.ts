import { atSite, type Site } from '../site.ts';
import { type Figure, percentile, type Suite } from '../suite.ts';

/** When the page was ready, and how many bytes it had taken by then. */
interface Load {
  milliseconds: number;
  bytes: number;
}

declare const load: Load | undefined;

/** Each page's name and address, and what it shows once it is of use. A game's canvas comes with its first frame. */
const PAGES = [
  ['The arcade, until a game can be chosen', '', '.cabinet .start'],
  ['The arcade, until both demos play', '', '.cabinet:has(canvas) ~ .cabinet canvas'],
  ['Cavern', 'play/cavern', '.machine canvas'],
  ['Swarm', 'play/swarm', '.machine canvas'],
  ['A lesson', 'play/bugs', '.machine canvas'],
  ['The replays', 'replays', 'main h1'],
  ['The workshop', 'workshop', 'main input[type=file]'],
] as const;

/** Chromium's own throttling, standing in for a modest phone on a mobile network. */
const THROTTLED = { processorSlowdown: 4, bytesPerSecond: 10e6 / 8, latencyMilliseconds: 80 };

/** Runs in the page, before its scripts. */
function watchFor(selector: string): void {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    const files = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
    const bytes = files.reduce((sum, file) => sum + (file as PerformanceResourceTiming).encodedBodySize, 0);
    Object.assign(window, { load: { milliseconds: performance.now(), bytes } satisfies Load });
  });
  Object.assign(window, { load: undefined });
  observer.observe(document, { childList: true, subtree: true });
}

async function visit(site: Site, path: string, ready: string, isThrottled: boolean): Promise<Load> {
  const page = await site.newVisitor('no-preference');
  if (isThrottled) {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: THROTTLED.processorSlowdown });
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: THROTTLED.latencyMilliseconds,
      downloadThroughput: THROTTLED.bytesPerSecond,
      uploadThroughput: THROTTLED.bytesPerSecond,
    });
  }
  await page.addInitScript(watchFor, ready);
  await page.goto(`${site.url}#/${path}`);
  const found = await (await page.waitForFunction(() => load, null, { polling: 200 })).jsonValue();
  await page.close();
  return found!;
}

export default (({ quick }) =>
  atSite(async (site) => {
    const figures: Figure[] = [];
    for (const [name, path, ready] of quick ? PAGES.slice(0, 1) : PAGES) {
      const loads: Load[] = [];
      for (const isThrottled of [false, true]) {
        loads.length = 0;
        while (loads.length < (quick ? 1 : 5)) loads.push(await visit(site, path, ready, isThrottled));
        const times = loads.map(({ milliseconds }) => milliseconds);
        figures.push({ name: `${name}${isThrottled ? ', throttled' : ''}`, value: percentile(times, 0.5), unit: 'ms' });
      }
      figures.push({ name: `${name}: fetched`, value: loads[0]!.bytes / 1000, unit: 'KB' });
    }
    return figures;
  })) satisfies Suite;
