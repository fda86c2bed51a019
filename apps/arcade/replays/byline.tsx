import type { VNode } from 'preact';
import { isDemo } from '../games/open-replay.ts';
import { describeOptions, useGameWords } from '../games/words.ts';
import type { Run } from '../saves/run.ts';
import { formatDate, formatTime } from '../ui/format.ts';

/** Who played a run, how and when. */
export function Byline({ run }: { run: Run }): VNode {
  const { nameless, kinds, cleared } = useGameWords();
  const isStored = !isDemo(run.id);
  const facts = [describeOptions(run), formatTime(run.seconds), isStored && formatDate(run.date)].filter(Boolean);
  return (
    <span class="byline">
      <bdi>{run.name || nameless}</bdi>
      <span class="muted">{facts.join(' · ')}</span>
      {run.won && <span class="tag">{cleared}</span>}
      {isStored && run.kind !== 'fair' && <span class="tag apart">{kinds[run.kind]}</span>}
    </span>
  );
}
