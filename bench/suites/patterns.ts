import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { changeDirection, compilePattern, forever, type Pattern, pattern, ring, wait } from 'tamaya/patterns';
import { Trace } from '../../src/patterns/trace.ts';
import { type Figure, medianMilliseconds, type Suite } from '../suite.ts';

const TICKS = 300;
const EMITTERS = 50;
const RUNS = 5;
/** Patterns with fewer bullets than this at once, from one emitter, are left out. */
const LEAST_PEAK = 200;
/** libbulletml's host gives up at 200,000 bullets. */
const MAX_PEAK = 200_000 / EMITTERS - 1;

const geometricMean = (values: number[]): number =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

function isBusy(compiled: Pattern): boolean {
  const trace = new Trace(compiled);
  let peak = 0;
  while (trace.tick < TICKS) peak = Math.max(peak, trace.runTo(trace.tick + 1).bullets.count);
  return peak > LEAST_PEAK && peak <= MAX_PEAK;
}

function busyPatterns(folder: string): { path: string; compiled: Pattern }[] {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.xml'));
  return names.sort().flatMap((name) => {
    const path = join(folder, name);
    try {
      const compiled = compilePattern(readFileSync(path, 'utf8'), path);
      return isBusy(compiled) ? [{ path, compiled }] : [];
    } catch (error) {
      console.error(`Left out ${(error as Error).message}`);
      return [];
    }
  });
}

function againstReference(folder: string, reference: string | undefined, runs: number): Figure[] {
  const timings = busyPatterns(folder).map(({ path, compiled }) => {
    const ours = medianMilliseconds(() => new Trace(compiled, { emitters: EMITTERS }).runTo(TICKS), runs) / TICKS;
    const printed = reference && execFileSync(reference, [path, '--bench', `${runs}`, `${EMITTERS}`]).toString();
    return { ours, ratio: printed ? (JSON.parse(printed) as { msPerTick: number }).msPerTick / ours : 0 };
  });
  const name = `${timings.length} patterns, ${EMITTERS} emitters`;
  const own = {
    name: `${name}: geometric mean`,
    value: geometricMean(timings.map(({ ours }) => ours)),
    unit: 'ms/tick',
  };
  const ratios = timings.map(({ ratio }) => ratio);
  if (!reference) return [own];
  return [
    own,
    { name: `${name}: speed over libbulletml, geometric mean`, value: geometricMean(ratios), unit: 'x' },
    { name: `${name}: speed over libbulletml, worst`, value: Math.min(...ratios), unit: 'x' },
  ];
}

function scaling(count: number, steered: boolean, runs: number): Figure {
  const script = steered ? forever(changeDirection({ aim: 0 }, 30), wait(10)) : wait(1);
  const trace = new Trace(compilePattern(pattern(ring(count, { script })))).runTo(5);
  const value = (medianMilliseconds(() => trace.runTo(trace.tick + 10), runs) / 10 / count) * 1e6;
  return { name: `${count.toLocaleString('en')} ${steered ? 'homing' : 'straight'} bullets`, value, unit: 'ns/bullet' };
}

/**
 * BULLETML_PATTERNS names a folder to time in place of the gallery. BULLETML_REFERENCE names a host for libbulletml:
 * given `FILE --bench RUNS EMITTERS`, it plays 300 ticks of the scene of `tamaya trace` and prints `{"msPerTick": n}`.
 */
export default (({ quick }) => {
  const { BULLETML_PATTERNS = 'examples/patterns', BULLETML_REFERENCE } = process.env;
  const runs = quick ? 1 : RUNS;
  const counts = quick ? [2000] : [2000, 20_000, 200_000];
  return [
    ...againstReference(BULLETML_PATTERNS, BULLETML_REFERENCE, runs),
    ...[false, true].flatMap((steered) => counts.map((count) => scaling(count, steered, runs * 3))),
  ];
}) satisfies Suite;
