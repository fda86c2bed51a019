import { cpus, loadavg } from 'node:os';
import type { Scene } from '../../apps/arcade/barrage/workload.ts';
import { installPackages } from '../../scripts/set-up.mjs';
import type { Figure } from '../suite.ts';
import { byEngine, ENGINE_IDS, ENGINES, type Engine, inArena, type PerEngine } from './arena.ts';
import { bulletsAtSixty, checkScene, type SceneTimes, timeScene } from './barrage.ts';
import { firstFrames, type Size, sizes } from './minimal-game.ts';

const HEADLINE: Scene = { width: 240, height: 320, count: 50_000, mixed: false };
const ALL_SCENES: Scene[] = [1, 2].flatMap((zoom) =>
  [false, true].flatMap((mixed) =>
    [1000, 10_000, 50_000, 200_000].map((count) => ({ width: 240 * zoom, height: 320 * zoom, count, mixed })),
  ),
);

const BRIEF = { rounds: 3, turnMs: 400 };
const THOROUGH = { rounds: 12, turnMs: 600 };
const FIRST_FRAME_ROUNDS = 15;

/** Everything that one run measures. A quick run has the headline scene alone, and neither optional field. */
export interface Comparison {
  machine: { processor: string; cores: number; browser: string; load: number };
  headline: SceneTimes;
  scenes: SceneTimes[];
  sizes: PerEngine<Size>;
  atSixty?: PerEngine;
  firstFrame?: PerEngine;
}

export function describeScene({ width, height, count, mixed }: Scene): string {
  return `${count.toLocaleString('en')} bullets, ${mixed ? '16 sprites' : '1 sprite'}, ${width}×${height}`;
}

export async function comparePeers(quick: boolean): Promise<Comparison> {
  const [load = 0] = loadavg();
  if (load > cpus().length) console.error('The machine is busy, which lengthens the slowest routes most.');
  installPackages('bench');
  return inArena(async (arena) => {
    const machine = { processor: cpus()[0]!.model, cores: cpus().length, browser: arena.browser.version(), load };
    // Thousands of bullets hide one another, so only a sparse picture shows that every one is drawn.
    await checkScene(arena, { ...HEADLINE, count: 1000 });
    const headline = await timeScene(arena, HEADLINE, quick ? BRIEF : THOROUGH);
    const found = { machine, headline, scenes: [headline], sizes: await sizes(arena) };
    if (quick) return found;
    const scenes: SceneTimes[] = [];
    for (const scene of ALL_SCENES) {
      console.error(describeScene(scene));
      scenes.push(describeScene(scene) === describeScene(HEADLINE) ? headline : await timeScene(arena, scene, BRIEF));
    }
    const atSixty = await bulletsAtSixty(arena, HEADLINE, headline.wholeFrame, BRIEF);
    return { ...found, scenes, atSixty, firstFrame: await firstFrames(arena, FIRST_FRAME_ROUNDS) };
  });
}

/** How many times better Tamaya's figure is than the best peer's. */
export function lead({ tamaya, ...peers }: PerEngine, better: 'less' | 'more' = 'less'): number {
  return better === 'less' ? Math.min(...Object.values(peers)) / tamaya : tamaya / Math.max(...Object.values(peers));
}

export function kilobytes({ sizes }: Comparison, which: keyof Size): PerEngine {
  return byEngine((engine) => sizes[engine][which] / 1000);
}

export function ratiosOf(comparison: Comparison): Record<string, number> {
  const rounded = (figures: PerEngine): number => Number(lead(figures).toFixed(2));
  return {
    wholeFrameRatio: rounded(comparison.headline.wholeFrame),
    mainThreadRatio: rounded(comparison.headline.mainThread),
    sizeRatio: rounded(kilobytes(comparison, 'played')),
  };
}

export function figuresOf(comparison: Comparison): Figure[] {
  const each = (what: string, figures: PerEngine | undefined, unit: string): Figure[] =>
    figures ? ENGINE_IDS.map((id: Engine) => ({ name: `${what}: ${ENGINES[id]}`, value: figures[id], unit })) : [];
  return [
    ...comparison.scenes.flatMap(({ scene, wholeFrame, mainThread }) => [
      ...each(`whole frame, ${describeScene(scene)}`, wholeFrame, 'ms'),
      ...each(`main thread, ${describeScene(scene)}`, mainThread, 'ms'),
    ]),
    ...each('at 60 frames a second', comparison.atSixty, 'bullets'),
    ...each('first frame', comparison.firstFrame, 'ms'),
    ...each('minimal game, gzipped', kilobytes(comparison, 'played'), 'KB'),
  ];
}
