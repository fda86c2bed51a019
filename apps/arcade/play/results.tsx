import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Play } from 'tamaya/browser';
import { useGameWords } from '../games/words.ts';
import { keep } from '../saves/library.ts';
import { changeProfile } from '../saves/preferences.ts';
import type { Recording, Run } from '../saves/run.ts';
import { ignoreHeldKeys } from '../ui/dialog.tsx';
import { formatScore } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { useMenu } from '../ui/use-menu.ts';
import { NameEntry } from './name-entry.tsx';
import { usePlayWords } from './words.ts';

/** A player who is still hammering `fire` as the run ends should see how it ended. */
const DELAY_MS = 500;

interface ResultsProps {
  play: Play;
  result: Recording;
  /** The run's table, which holds the run too once it is filed. */
  table: readonly Run[];
  canRewind: boolean;
  retry(): void;
  openMenu(): void;
}

function Ticket({ play, result: { run, bytes }, table, canRewind, retry, openMenu }: ResultsProps): VNode {
  const words = usePlayWords();
  const { nameless, kinds } = useGameWords();
  const ticket = useRef<HTMLElement>(null);
  const [name, setName] = useState(run.name);
  const [naming, setNaming] = useState(false);
  const place = table.findIndex(({ id }) => id === run.id) + 1;
  useMenu(ticket, openMenu);
  useLayoutEffect(() => {
    if (!naming) ticket.current!.querySelector<HTMLElement>('.primary')!.focus();
  }, [naming]);

  const rename = (next: string): void => {
    setName(next);
    setNaming(false);
    changeProfile({ name: next });
    void keep({ run: { ...run, name: next }, bytes });
  };
  // The game's own keys still work here, though it has lost the focus.
  const onKeyDown = (event: KeyboardEvent): void => {
    const is = (action: 'fire' | 'pause' | 'rewind'): boolean =>
      play.settings.bindings.some((bound) => bound[action].includes(event.code));
    ignoreHeldKeys(event);
    if (event.ctrlKey || event.metaKey || event.altKey || [' ', 'Enter'].includes(event.key)) return;
    if (canRewind && is('rewind')) {
      play.rewinding = true;
      const stop = (): void => {
        play.rewinding = false;
      };
      for (const type of ['keyup', 'blur']) addEventListener(type, stop, { once: true });
    } else if (event.repeat) return;
    else if (is('fire')) retry();
    else if (is('pause')) {
      event.preventDefault();
      openMenu();
    }
  };

  return (
    <>
      <section class="ticket" ref={ticket} aria-label={run.won ? words.won : words.lost} onKeyDown={onKeyDown}>
        <p role="status">
          <strong>{formatScore(run.score)}</strong>
          {place > 0 && <span class="place">{place === 1 && run.score > 0 ? words.newBest : words.rank(place)}</span>}
          {run.kind !== 'fair' && <span class="muted">{kinds[run.kind]}</span>}
        </p>
        <button type="button" class="button name" title={words.changeName} onClick={() => setNaming(true)}>
          <Icon name="pen" />
          <span class="unseen">{words.changeName}: </span>
          <bdi>{name || nameless}</bdi>
        </button>
        <div class="row">
          <button type="button" class="button primary" onClick={retry}>
            {words.retry}
          </button>
          <a class="button" href={`#/replays/${run.id}`}>
            {words.watch}
          </a>
          <button type="button" class="button" onClick={openMenu}>
            {words.menu}
          </button>
        </div>
      </section>
      {naming && <NameEntry name={name} onDone={rename} />}
    </>
  );
}

/** How a run ended, with Retry under the player's thumb. The run is already saved under the last name used. */
export function Results(props: ResultsProps): VNode | null {
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setDue, DELAY_MS, true);
    return () => clearTimeout(timer);
  }, []);
  return due ? <Ticket {...props} /> : null;
}
