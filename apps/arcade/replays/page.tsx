import './replays.css';
import type { VNode } from 'preact';
import { openRun } from '../games/open-replay.ts';
import type { PageProps } from '../shell/pages.ts';
import { Loading, Trouble } from '../shell/trouble.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { ReplayList } from './list.tsx';
import { Theatre } from './theatre.tsx';

function Showing({ id }: { id: string }): VNode {
  const loaded = useLoaded(() => openRun(id), id);
  if (loaded.value) return <Theatre key={id} {...loaded.value} />;
  return 'value' in loaded || loaded.error ? <Trouble error={loaded.error} /> : <Loading />;
}

/** `#/replays` lists the runs, and `#/replays/ID` shows one. */
export default function ReplaysPage({ path: [id] }: PageProps): VNode {
  return id ? <Showing id={id} /> : <ReplayList />;
}
