import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CABINETS } from '../games/cabinets.ts';
import { demoId } from '../games/open-replay.ts';
import { titleOf } from '../games/words.ts';
import { discard, keep, recordingsOf, useLibrary } from '../saves/library.ts';
import type { Run } from '../saves/run.ts';
import { notify } from '../shell/notices.tsx';
import { Burst } from '../ui/burst.tsx';
import { Tabs } from '../ui/fields.tsx';
import { OpenFiles } from '../ui/files.tsx';
import { formatScore } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { Byline } from './byline.tsx';
import { openReplayFiles, saveReplay } from './files.ts';
import { useReplayWords } from './words.ts';

const PAGE_LENGTH = 20;

function Row({ run }: { run: Run }): VNode {
  const words = useReplayWords();
  const label = `${titleOf(run.game)} ${formatScore(run.score)}`;
  const recording = async () => (await recordingsOf([run]))[0]!;
  const remove = async (): Promise<void> => {
    const held = await recording();
    await discard(run);
    notify({ text: words.deleted(label), action: { label: words.undo, run: () => keep(held), takesFocus: true } });
  };
  return (
    <li class={CABINETS.has(run.game) ? run.game : ''}>
      <a href={`#/replays/${run.id}`}>
        <Icon name="play" />
        <span class="what">
          <span>{titleOf(run.game)}</span> <b>{formatScore(run.score)}</b>
        </span>
        <Byline run={run} />
      </a>
      <button
        type="button"
        class="button quiet"
        title={words.save}
        aria-label={`${words.save}: ${label}`}
        onClick={() => recording().then(saveReplay)}
      >
        <Icon name="save" />
      </button>
      <button
        type="button"
        class="button quiet"
        title={words.delete}
        aria-label={`${words.delete}: ${label}`}
        onClick={remove}
      >
        <Icon name="bin" />
      </button>
    </li>
  );
}

/** Every stored run, newest first, a page at a time. */
export function ReplayList(): VNode {
  const words = useReplayWords();
  const library = useLibrary();
  const [{ game: chosen, page }, show] = useState({ game: '', page: 0 });
  const games = [...new Set(library?.runs.map((run) => run.game))].sort();
  const game = games.includes(chosen) ? chosen : '';
  const runs = library?.runs.filter((run) => !game || run.game === game) ?? [];
  const pages = Math.ceil(runs.length / PAGE_LENGTH);
  const at = Math.min(page, pages - 1);
  const turn = (by: number) => () => show({ game, page: (at + by + pages) % pages });
  return (
    <div class="stack">
      <div class="row apart">
        <h1>{words.title}</h1>
        <OpenFiles label={words.open} onOpen={openReplayFiles} />
      </div>
      <div class="row apart">
        {games.length > 1 && (
          <Tabs
            label={words.game}
            values={['', ...games]}
            value={game}
            nameOf={(id) => (id ? titleOf(id) : words.all)}
            onChange={(id) => show({ game: id, page: 0 })}
          />
        )}
        {pages > 1 && (
          <div class="row">
            <button type="button" class="button" aria-label={words.newer} onClick={turn(-1)}>
              <Icon name="back" />
            </button>
            <span role="status">{`${at + 1} / ${pages}`}</span>
            <button type="button" class="button" aria-label={words.older} onClick={turn(1)}>
              <Icon name="next" />
            </button>
          </div>
        )}
      </div>
      {!!library?.damaged && <p class="warning">{words.damaged(library.damaged)}</p>}
      <ul class="runs">
        {runs.slice(at * PAGE_LENGTH, (at + 1) * PAGE_LENGTH).map((run) => (
          <Row key={run.id} run={run} />
        ))}
      </ul>
      <div class="panel empty">
        {library?.runs.length === 0 && <Burst />}
        <p>
          {words.empty} <span class="drop-hint">{words.dropHint}</span>
        </p>
        <div class="row">
          {[...CABINETS.keys()].map((id) => (
            <a class="button" key={id} href={`#/replays/${demoId(id)}`}>
              <Icon name="play" />
              {words.demo(titleOf(id))}
            </a>
          ))}
        </div>
      </div>
    </div>
  );
}
