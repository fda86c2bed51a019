import { readFileSync, writeFileSync } from 'node:fs';
import { root } from '../../config/shared.mjs';
import { shell } from '../../scripts/set-up.mjs';
import { dependencies } from '../package.json';
import { ENGINE_IDS, ENGINES, type PerEngine } from './arena.ts';
import { chart, type Measure, threeFigures } from './chart.ts';
import { type Comparison, describeScene, kilobytes, lead } from './compare.ts';

const PAGE = `${root}docs/performance.md`;

/** Each with the lead over the best peer that the project aims for. */
function measuresOf(comparison: Comparison): (Measure & { goal?: number })[] {
  const { headline, atSixty, firstFrame } = comparison;
  const less = { unit: 'ms', better: 'less' } as const;
  const size = { unit: 'KB', better: 'less' } as const;
  return [
    { title: 'Whole frame without a GPU, 50,000 bullets', figures: headline.wholeFrame, ...less, goal: 10 },
    { title: 'Main thread with WebGL, 50,000 bullets', figures: headline.mainThread, ...less, goal: 3 },
    { title: 'Bullets at 60 frames a second without a GPU', figures: atSixty!, unit: '', better: 'more', goal: 10 },
    { title: 'Minimal game: time to the first frame', figures: firstFrame!, ...less, goal: 1 },
    { title: 'Minimal game: fetched to play, gzipped', figures: kilobytes(comparison, 'played'), ...size, goal: 2 },
    { title: 'Minimal game: with every lazy part', figures: kilobytes(comparison, 'built'), ...size },
  ];
}

function table(headings: string[], rows: string[][]): string {
  const rule = headings.map((_, column) => (column === 0 ? '---' : '--:'));
  return [headings, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function row(name: string, figures: PerEngine, unit = '', better?: Measure['better']): string[] {
  const cells = ENGINE_IDS.map((engine) => `${threeFigures(figures[engine])} ${unit}`.trim());
  return [name, ...cells, `${lead(figures, better).toFixed(1)}×`];
}

/** The text for each pair of `<!-- NAME -->` and `<!-- end -->` in the page. */
function blocksOf(comparison: Comparison): Record<string, string> {
  const { processor, cores, browser, load } = comparison.machine;
  const columns = [...Object.values(ENGINES), 'Lead'];
  const headlines = measuresOf(comparison).map(({ title, figures, unit, better, goal }) => [
    ...row(title, figures, unit, better),
    goal ? `${goal}×, ${lead(figures, better) >= goal ? 'met' : '**not met**'}` : '',
  ]);
  const everyScene = (measure: 'wholeFrame' | 'mainThread'): string =>
    table(
      ['Scene', ...columns],
      comparison.scenes.map((times) => row(describeScene(times.scene), times[measure])),
    );
  return {
    headlines: `${table(['Measure', ...columns, 'Goal'], headlines)}

Measured on ${processor.trim()} (${cores} cores), with a load average of ${load.toFixed(1)} beforehand, in Chromium ${browser}, against
PixiJS ${dependencies['pixi.js']}, Phaser ${dependencies.phaser} and LittleJS ${dependencies.littlejsengine}.`,
    'whole-frame': everyScene('wholeFrame'),
    'main-thread': everyScene('mainThread'),
  };
}

/** Puts a full run's figures into docs/performance.md, and draws its chart. */
export function writeDocs(comparison: Comparison): void {
  let page = readFileSync(PAGE, 'utf8');
  for (const [name, text] of Object.entries(blocksOf(comparison))) {
    page = page.replace(new RegExp(`(?<=<!-- ${name} -->).*?(?=<!-- end -->)`, 's'), `\n\n${text}\n\n`);
  }
  writeFileSync(PAGE, page);
  shell('npm exec --no -- biome format --write --diagnostic-level=error docs/performance.md >&2');
  writeFileSync(`${root}docs/pictures/performance.svg`, chart(measuresOf(comparison)));
}
