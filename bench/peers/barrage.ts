import { decode } from 'fast-png';
import type { Page } from 'playwright-core';
import type { Scene } from '../../apps/arcade/barrage/workload.ts';
import type { Driver } from '../engines/driver.ts';
import { plainBarrage } from '../engines/plain-barrage.ts';
import { percentile } from '../suite.ts';
import { type Arena, byEngine, type Engine, type PerEngine } from './arena.ts';

declare const driver: Driver;

/** One way to draw the barrage. */
interface Route {
  engine: Engine;
  renderer?: 'software' | 'webgl2';
}

/** Median milliseconds a frame. The whole frame has Tamaya in software, and the main thread has it in WebGL2. */
export interface SceneTimes {
  scene: Scene;
  wholeFrame: PerEngine;
  mainThread: PerEngine;
}

/** How long to go on: each route takes `rounds` turns, of at least `turnMs`. */
interface Effort {
  rounds: number;
  turnMs: number;
}

const WITHOUT_GPU: Route[] = [
  { engine: 'tamaya', renderer: 'software' },
  { engine: 'pixi' },
  { engine: 'phaser' },
  { engine: 'littlejs' },
];
const OUR_WEBGL: Route = { engine: 'tamaya', renderer: 'webgl2' };
const WARM_TICKS = 200;
const FRAME_MS = 1000 / 60;

interface Contestant extends Route {
  page: Page;
}

async function enter({ browser, url }: Arena, route: Route, scene: Scene, ticks = WARM_TICKS): Promise<Contestant> {
  const page = await browser.newPage({ viewport: { width: scene.width, height: scene.height } });
  page.on('pageerror', (error) => console.error(`${route.engine}: ${error.message}`));
  await page.goto(`${url}/${route.engine}/barrage/`);
  await page.evaluate(([chosen, renderer]) => driver.start(chosen, renderer), [scene, route.renderer] as const);
  await page.evaluate((tick) => driver.warmUp(tick), ticks);
  return { ...route, page };
}

/** Opens every route at the same tick, and throws unless their screenshots agree in every pixel. */
async function enterAll(arena: Arena, scene: Scene, ticks?: number): Promise<Contestant[]> {
  const contestants: Contestant[] = [];
  let reference: Buffer | undefined;
  for (const route of [...WITHOUT_GPU, OUR_WEBGL]) {
    const contestant = await enter(arena, route, scene, ticks);
    const pixels = Buffer.from(decode(await contestant.page.screenshot()).data);
    reference ??= pixels;
    if (new Set(pixels).size < 4) throw new Error(`${route.engine} drew no bullets.`);
    if (!pixels.equals(reference)) throw new Error(`${route.engine} drew other pixels than the software renderer.`);
    contestants.push(contestant);
  }
  return contestants;
}

/** Closes routes, and throws unless each has counted the hits that the plain rules do. */
async function retire(contestants: Contestant[], scene: Scene): Promise<void> {
  const plain = plainBarrage(scene, () => {});
  const hitsByTick = [0];
  for (const { engine, page } of contestants) {
    const { ticks, hits } = await page.evaluate(() => driver.progress());
    while (hitsByTick.length <= ticks) {
      plain.step();
      hitsByTick.push(plain.progress().hits);
    }
    if (hits !== hitsByTick[ticks]) throw new Error(`${engine} counted ${hits} hits, not ${hitsByTick[ticks]}.`);
    await page.close();
  }
}

/** The routes take turns, so that whatever else the machine is doing falls on all alike. */
async function race(
  contestants: Contestant[],
  measure: 'wholeFrame' | 'mainThread',
  effort: Effort,
): Promise<PerEngine> {
  const samples = byEngine((): number[] => []);
  for (let round = 0; round < effort.rounds; round++) {
    for (const { engine, page } of contestants) {
      samples[engine].push(...(await page.evaluate(([how, ms]) => driver[how](ms), [measure, effort.turnMs] as const)));
    }
  }
  return byEngine((engine) => percentile(samples[engine], 0.5));
}

/** Checks a scene's pictures and hits without timing it. */
export async function checkScene(arena: Arena, scene: Scene): Promise<void> {
  await retire(await enterAll(arena, scene, 30), scene);
}

export async function timeScene(arena: Arena, scene: Scene, effort: Effort): Promise<SceneTimes> {
  const contestants = await enterAll(arena, scene);
  const without = (renderer: Route['renderer']): Contestant[] => contestants.filter((one) => one.renderer !== renderer);
  const mainThread = await race(without('software'), 'mainThread', effort);
  const wholeFrame = await race(without('webgl2'), 'wholeFrame', effort);
  await retire(contestants, scene);
  return { scene, wholeFrame, mainThread };
}

/** The most bullets that each engine was seen to finish in a sixtieth of a second, closing in from `known` times. */
export async function bulletsAtSixty(arena: Arena, scene: Scene, known: PerEngine, effort: Effort): Promise<PerEngine> {
  const most = byEngine(() => 0);
  let counts = WITHOUT_GPU.map(() => scene.count);
  let times = known;
  for (let attempt = 0; attempt < 5; attempt++) {
    // Aiming a little under the limit makes a pass likely.
    counts = WITHOUT_GPU.map(({ engine }, at) => Math.ceil((counts[at]! * FRAME_MS * 0.97) / times[engine]));
    const scenes = counts.map((count) => ({ ...scene, count }));
    const contestants: Contestant[] = [];
    for (const [at, route] of WITHOUT_GPU.entries()) contestants.push(await enter(arena, route, scenes[at]!, 60));
    times = await race(contestants, 'wholeFrame', effort);
    for (const [at, contestant] of contestants.entries()) {
      if (times[contestant.engine] <= FRAME_MS)
        most[contestant.engine] = Math.max(most[contestant.engine], counts[at]!);
      await retire([contestant], scenes[at]!);
    }
  }
  return most;
}
