import type { VNode } from 'preact';
import { useGameWords } from '../games/words.ts';
import type { Run } from '../saves/run.ts';
import { TABLE_LENGTH } from '../saves/tables.ts';
import { formatScore } from '../ui/format.ts';

/** The top of a table in brief. `marked` is the id of a run to pick out. */
export function Podium({ runs, marked }: { runs: readonly Run[]; marked?: string }): VNode {
  const { nameless } = useGameWords();
  return (
    <ol class="podium">
      {runs.slice(0, TABLE_LENGTH).map(({ id, name, score }, at) => (
        <li key={id} aria-current={id === marked}>
          <span class="rank">{at + 1}</span>
          <bdi>{name || nameless}</bdi>
          <b>{formatScore(score)}</b>
        </li>
      ))}
    </ol>
  );
}
