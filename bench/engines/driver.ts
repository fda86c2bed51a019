import type { Scene } from '../../apps/arcade/barrage/workload.ts';

/** How far an engine's barrage has got. */
export interface Progress {
  ticks: number;
  hits: number;
}

/** Starts an engine's own game loop on a barrage, and gives a way to ask after it. */
export type StartBarrage = (scene: Scene, renderer?: 'software' | 'webgl2') => Promise<() => Progress>;

/** What the benchmark calls in a barrage's page. Times are in milliseconds, one for each frame. */
export interface Driver {
  start(...given: Parameters<StartBarrage>): Promise<void>;
  progress(): Progress;
  /** Plays up to a tick with only the last frame drawn by WebGL, so that even a slow route is soon warm. */
  warmUp(tick: number): Promise<void>;
  /** Times frames back to back, each until its pixels can be read. */
  wholeFrame(leastMs: number): Promise<number[]>;
  /** Times the engine's frame callbacks under the browser's own frame clock, with nothing read back. */
  mainThread(leastMs: number): Promise<number[]>;
}

const nextRealFrame = requestAnimationFrame.bind(window);
let waiting: FrameRequestCallback[] = [];
/** Each frame is a sixtieth of a second after the last, so every engine plays one tick in each. */
let clock = 1e6;
let skipsDrawing = false;

/** Runs the frame callbacks that the engine has asked for. */
export function runFrame(): void {
  const due = waiting;
  waiting = [];
  clock += 1000 / 60;
  for (const callback of due) callback(clock);
}

export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Returns once everything that has been drawn is in pixels. */
function finishDrawing(): void {
  // The engine's picture is on its first canvas.
  const canvas = document.querySelector('canvas')!;
  const gl = canvas.getContext('webgl2') ?? canvas.getContext('webgl');
  if (gl) gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  else canvas.getContext('2d')!.getImageData(0, 0, 1, 1);
}

function interceptFramesAndDraws(): void {
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of Object.keys(prototype).filter((key) => /^draw(Arrays|Elements)/.test(key))) {
      const draw = Reflect.get(prototype, name);
      Reflect.set(prototype, name, function (this: unknown, ...given: unknown[]) {
        if (!skipsDrawing) draw.apply(this, given);
      });
    }
  }
}

/** Puts an engine's barrage under the benchmark's control, as the global `driver`. */
export function offer(start: StartBarrage): void {
  let progress: () => Progress;
  const timeFrame = (finish?: () => void): number => {
    const { ticks } = progress();
    const began = performance.now();
    runFrame();
    finish?.();
    const took = performance.now() - began;
    if (progress().ticks !== ticks + 1) throw new Error('A frame did not play exactly one tick.');
    return took;
  };
  const sample = async (leastFrames: number, leastMs: number, frame: () => Promise<number>): Promise<number[]> => {
    const end = performance.now() + leastMs;
    const times: number[] = [];
    while (times.length < leastFrames || performance.now() < end) times.push(await frame());
    // The next route must not have to wait for what is left of this one.
    finishDrawing();
    return times;
  };
  const driver: Driver = {
    async start(...given) {
      progress = await start(...given);
    },
    progress: () => progress(),
    async warmUp(tick) {
      while (progress().ticks < tick) {
        skipsDrawing = progress().ticks < tick - 1;
        runFrame();
        if (progress().ticks % 10 === 0) await nextTask();
      }
      skipsDrawing = false;
      finishDrawing();
    },
    wholeFrame: (leastMs) => sample(1, leastMs, async () => timeFrame(finishDrawing)),
    // A turn's first frame finds the caches cold, and must not decide the median.
    mainThread: (leastMs) => sample(3, leastMs, () => new Promise(nextRealFrame).then(() => timeFrame())),
  };
  interceptFramesAndDraws();
  Object.assign(window, { driver });
}
