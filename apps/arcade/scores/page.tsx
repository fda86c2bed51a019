import './scores.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CABINETS } from '../games/cabinets.ts';
import { describeOptions, titleOf, useGameWords } from '../games/words.ts';
import { useLibrary } from '../saves/library.ts';
import type { Run } from '../saves/run.ts';
import { TABLE_LENGTH, tablesOf } from '../saves/tables.ts';
import { translated } from '../shell/language.ts';
import type { PageProps } from '../shell/pages.ts';
import { Burst } from '../ui/burst.tsx';
import { Tabs } from '../ui/fields.tsx';
import { formatDate, formatScore, formatTime } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';

const KINDS = ['fair', 'practice', 'custom'] as const;
/** Enough for every difficulty and two weeks of daily runs. Older days stay in the replays. */
const MAX_TABLES = 20;

const useWords = translated(
  {
    title: 'Scores',
    game: 'Game',
    kind: 'Kind of run',
    columns: { rank: 'Rank', name: 'Name', score: 'Score', time: 'Time', date: 'Date', replay: 'Replay' },
    hints: {
      fair: 'Runs from the start, at full speed, with no rewinding.',
      practice: 'Runs that began part-way, or had rewind or slow motion.',
      custom: 'Runs on stages or tuning other than the game’s own.',
    },
    empty: 'No scores here yet.',
    play: (game: string) => `Play ${game}`,
  },
  {
    title: 'スコア',
    game: 'ゲーム',
    kind: '記録の種類',
    columns: { rank: '順位', name: '名前', score: 'スコア', time: 'タイム', date: '日付', replay: 'リプレイ' },
    hints: {
      fair: '最初から、巻き戻しもスローも使わずに遊んだ記録です。',
      practice: '途中から始めた記録や、巻き戻し・スローありの記録です。',
      custom: '標準とは異なるステージや調整で遊んだ記録です。',
    },
    empty: 'まだ記録がありません。',
    play: (game) => `${game}で遊ぶ`,
  },
);

function Table({ runs }: { runs: readonly Run[] }): VNode {
  const { columns } = useWords();
  const { nameless, cleared } = useGameWords();
  return (
    <section class="panel">
      <h2>{describeOptions(runs[0]!) || titleOf(runs[0]!.game)}</h2>
      <table class="scores">
        <thead>
          <tr>
            {Object.entries(columns).map(([column, heading]) => (
              <th scope="col" key={column} class={`of-${column}`}>
                <span class={['rank', 'replay'].includes(column) ? 'unseen' : ''}>{heading}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {runs.slice(0, TABLE_LENGTH).map(({ id, name, score, won, seconds, date }, at) => (
            <tr key={id}>
              <td>
                <span class="rank">{at + 1}</span>
              </td>
              <td class="of-name">
                <bdi>{name || nameless}</bdi> {won && <span class="tag">{cleared}</span>}
              </td>
              <td class="of-score">{formatScore(score)}</td>
              <td class="of-time">{formatTime(seconds)}</td>
              <td class="of-date">{formatDate(date)}</td>
              <td>
                <a class="button quiet" href={`#/replays/${id}`} aria-label={`${columns.replay} ${at + 1}`}>
                  <Icon name="play" />
                </a>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** `#/scores[/GAME]`. With no game it opens on the game that was played last. */
export default function ScoresPage({ path: [named] }: PageProps): VNode {
  const words = useWords();
  const { kinds } = useGameWords();
  const library = useLibrary();
  const played = library?.runs.filter((run) => run.kind !== 'opened') ?? [];
  const games = [...new Set([...CABINETS.keys(), ...played.map((run) => run.game)])];
  const [chosen, setGame] = useState<string>();
  const [kind, setKind] = useState<(typeof KINDS)[number]>('fair');
  const game = chosen ?? games.find((id) => id === named) ?? played[0]?.game ?? games[0]!;
  const tables = tablesOf(played.filter((run) => run.game === game && run.kind === kind));
  return (
    <div class="stack">
      <h1>{words.title}</h1>
      <div class="row apart">
        <Tabs label={words.game} values={games} value={game} nameOf={titleOf} onChange={setGame} />
        <Tabs label={words.kind} values={KINDS} value={kind} nameOf={(name) => kinds[name]} onChange={setKind} />
      </div>
      <p class="muted">{words.hints[kind]}</p>
      <div class="tables">
        {tables.slice(0, MAX_TABLES).map((runs) => (
          <Table key={runs[0]!.id} runs={runs} />
        ))}
      </div>
      {library && tables.length === 0 && (
        <div class="panel empty">
          <Burst />
          <p>{words.empty}</p>
          <a class="button primary" href={`#/play/${game}`}>
            {words.play(titleOf(game))}
          </a>
        </div>
      )}
    </div>
  );
}
