import './play.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from 'tamaya';
import { CATALOGUE } from '../../../games/catalogue.ts';
import { notifyFault } from '../shell/faults.ts';
import type { PageProps } from '../shell/pages.ts';
import { Loading, Trouble } from '../shell/trouble.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { type Launch, takeLaunch } from './launch.ts';
import { Machine } from './machine.tsx';
import { type Attempt, prepareAttempt, resumeAttempt } from './prepare.ts';

export const layout = 'bare';

async function open(id: string): Promise<{ game: Game; first: Attempt }> {
  const asked = takeLaunch();
  const game = await CATALOGUE.get(id)!();
  const resumed = asked ? undefined : await resumeAttempt(game);
  return { game, first: resumed ?? (await prepareAttempt(game, asked ?? { begin: 'title' })) };
}

function Attempts({ id }: { id: string }): VNode {
  const { value, error } = useLoaded(() => open(id), id);
  const [later, setLater] = useState<Attempt>();
  if (!value) return error ? <Trouble error={error} /> : <Loading />;
  const { game, first } = value;
  const attempt = later ?? first;
  const begin = (launch: Launch): void => void prepareAttempt(game, launch).then(setLater, notifyFault);
  return <Machine key={attempt} game={game} attempt={attempt} begin={begin} />;
}

/** `#/play/GAME`. */
export default function PlayPage({ path: [id = ''] }: PageProps): VNode {
  return CATALOGUE.has(id) ? <Attempts key={id} id={id} /> : <Trouble />;
}
