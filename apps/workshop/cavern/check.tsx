import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { TUNING } from '../../../games/cavern/content/tuning.ts';
import { type Course, sectionAt } from '../../../games/cavern/stage/course.ts';
import { Icon } from '../../arcade/ui/icon.tsx';
import { Command } from '../bench/command.tsx';
import { Glyph } from '../bench/glyph.tsx';
import type { Report, Waypoint } from './check.worker.ts';
import { useCavernWords } from './words.ts';

/** The autopilot's work on one version of the text. */
export interface Check {
  report: Report | undefined;
  route: readonly Waypoint[];
  /** The text has changed since. */
  isStale: boolean;
  start(): void;
  cancel(): void;
}

const NO_ROUTE: readonly Waypoint[] = [];

/** Runs the autopilot in a worker, so that painting goes on meanwhile. */
export function useCheck(text: string): Check {
  const [job, setJob] = useState<{ text: string }>();
  const [report, setReport] = useState<Report>();
  useEffect(() => {
    if (!job) return;
    const worker = new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      setReport(data);
      if (data.verdict !== 'searching') worker.terminate();
    };
    worker.onerror = () => setReport({ verdict: 'failed' });
    worker.postMessage({ tuning: TUNING, stage: job.text });
    return () => worker.terminate();
  }, [job]);
  return {
    report: job && report,
    route: job && report && 'route' in report ? report.route : NO_ROUTE,
    isStale: !!job && job.text !== text,
    start() {
      setJob({ text });
      setReport({ verdict: 'searching', reached: 0, effort: 0 });
    },
    cancel: () => setJob(undefined),
  };
}

/** The button that asks whether a stage can be cleared, and the answer. */
export function CheckBar({ check, course, disabled }: { check: Check; course: Course; disabled: boolean }): VNode {
  const words = useCavernWords();
  const { report, route, isStale } = check;
  const isSearching = report?.verdict === 'searching';
  const answer = (): string => {
    if (!report || isSearching) return '';
    if (isStale) return words.stale;
    if (report.verdict === 'cleared')
      return words.cleared(
        report.seconds,
        Math.round(100 * route.reduce((least, { fuel }) => Math.min(least, fuel), 1)),
      );
    if (report.verdict === 'failed') return words.failed;
    return words[report.verdict](course.sections[sectionAt(course, route.at(-1)!.x)]!.title);
  };
  return (
    <div class="work-check" data-verdict={isStale && !isSearching ? 'stale' : report?.verdict}>
      <Command
        label={isSearching ? words.cancel : words.check}
        keys="C"
        worded
        disabled={disabled && !isSearching}
        run={isSearching ? check.cancel : check.start}
      >
        {isSearching ? <Icon name="close" /> : <Glyph name="check" />}
      </Command>
      {isSearching && <progress aria-label={words.check} value={report.reached} />}
      {isSearching && (
        <small class="muted">
          {words.searching(Math.floor(100 * report.reached), Math.floor(100 * report.effort))}
        </small>
      )}
      <p role="status">{answer()}</p>
    </div>
  );
}
