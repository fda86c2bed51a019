import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { percentile } from '../suite.ts';
import { type Arena, BUILT, byEngine, ENGINE_IDS, type Engine, type PerEngine } from './arena.ts';

/** What `watchPage` has seen. */
declare const seen: { firstFrameMs?: number; sound?: boolean };

/** Gzipped bytes of script. */
export interface Size {
  /** Everything fetched from opening the page until the game, started by a key, makes its first sound. */
  played: number;
  /** Everything in the build, fetched or not. */
  built: number;
}

/** Runs in the page, before its scripts. The first frame is over when its pixels can be read. */
function watchPage(): void {
  const found: typeof seen = {};
  const after = (target: object, pattern: RegExp, call: (self: never) => void): void => {
    for (const name of Object.keys(target).filter((key) => pattern.test(key))) {
      const original = Reflect.get(target, name);
      Reflect.set(target, name, function (this: never, ...given: unknown[]) {
        call(this);
        return original.apply(this, given);
      });
    }
  };
  const onDraw = (context: CanvasRenderingContext2D | WebGLRenderingContext): void =>
    queueMicrotask(() => {
      if (found.firstFrameMs || !(context.canvas as HTMLCanvasElement).isConnected) return;
      if ('getImageData' in context) context.getImageData(0, 0, 1, 1);
      else context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
      found.firstFrameMs = performance.now();
    });
  for (const { prototype } of [CanvasRenderingContext2D, WebGLRenderingContext, WebGL2RenderingContext]) {
    after(prototype, /^(draw(Arrays|Elements|Image)|putImageData)/, onDraw);
  }
  after(AudioBufferSourceNode.prototype, /^start$/, () => {
    found.sound = true;
  });
  Object.assign(window, { seen: found });
}

async function open({ browser, url }: Arena, engine: Engine, onRequest?: (path: string) => void): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 480, height: 600 } });
  page.on('request', (request) => onRequest?.(request.url().slice(url.length)));
  await page.addInitScript(watchPage);
  await page.goto(`${url}/${engine}/meteors/`);
  await page.waitForFunction(() => seen.firstFrameMs);
  return page;
}

function gzipped(paths: Iterable<string>): number {
  const scripts = [...paths].filter((path) => path.endsWith('.js'));
  return scripts.reduce((sum, path) => sum + gzipSync(readFileSync(BUILT + path), { level: 9 }).length, 0);
}

export async function sizes(arena: Arena): Promise<PerEngine<Size>> {
  const found = {} as PerEngine<Size>;
  for (const engine of ENGINE_IDS) {
    const fetched = new Set<string>();
    const page = await open(arena, engine, (path) => fetched.add(path));
    await page.keyboard.down('Space');
    await page.waitForFunction(() => seen.sound);
    await page.close();
    const folder = `/${engine}/meteors/`;
    const files = readdirSync(BUILT + folder, { recursive: true }).map((file) => folder + file);
    found[engine] = { played: gzipped(fetched), built: gzipped(files) };
  }
  return found;
}

/** Median milliseconds from the start of navigation, each time with an empty cache. */
export async function firstFrames(arena: Arena, rounds: number): Promise<PerEngine> {
  const samples = byEngine((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const engine of ENGINE_IDS) {
      const page = await open(arena, engine);
      samples[engine].push(await page.evaluate(() => seen.firstFrameMs!));
      await page.close();
    }
  }
  return byEngine((engine) => percentile(samples[engine], 0.5));
}
