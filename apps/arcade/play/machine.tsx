import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Game } from 'tamaya';
import { controlsOf } from 'tamaya/browser';
import { CABINETS } from '../games/cabinets.ts';
import { Legend } from '../games/legend.tsx';
import { describeOptions, titleOf } from '../games/words.ts';
import { useLibrary } from '../saves/library.ts';
import { tableOf } from '../saves/tables.ts';
import { Icon } from '../ui/icon.tsx';
import { Lettering } from '../ui/lettering.tsx';
import { useMenu } from '../ui/use-menu.ts';
import type { Launch, MenuName } from './launch.ts';
import { Menus } from './menus.tsx';
import { Podium } from './podium.tsx';
import type { Attempt } from './prepare.ts';
import { kindOf } from './recorder.ts';
import { Results } from './results.tsx';
import { usePlay } from './use-play.ts';
import { usePlayWords } from './words.ts';

interface MachineProps {
  game: Game;
  attempt: Attempt;
  /** Replaces this attempt with another. */
  begin(launch: Launch): void;
}

/** One attempt at a game: its screen, what stands beside it, and the menus that cover it. */
export function Machine({ game, attempt, begin }: MachineProps): VNode {
  const { launch, session } = attempt;
  const words = usePlayWords();
  const [asked, setMenu] = useState<MenuName | undefined>(launch.menu);
  const { screen, play, phase, result, failed, giveUp } = usePlay(game, attempt, () => setMenu('main'));
  const menu = asked ?? (phase === 'paused' ? 'main' : undefined);
  const [kind] = useState(() => kindOf(attempt));
  const table = tableOf(useLibrary()?.runs ?? [], {
    game: game.id,
    kind,
    options: session.options,
    seed: session.seed,
  });
  const best = table.find(({ id }) => id !== result?.run.id)?.score ?? 0;
  useMenu();
  useLayoutEffect(() => {
    if (!play) return;
    play.best = best;
    // On the title the game would otherwise hear the pad that is working a menu.
    play.covered = menu && phase === 'title' ? () => setMenu(undefined) : undefined;
  }, [play, best, menu, phase]);
  useLayoutEffect(() => {
    if (!menu && phase !== 'ended') play?.element.focus();
  }, [play, menu, phase]);

  const beginAfresh = (next: Launch): void => {
    giveUp();
    begin(next);
  };
  const retry = (): void => beginAfresh({ ...launch, begin: undefined, menu: undefined });
  const mode = [describeOptions(session), kind === 'practice' && words.practice, attempt.ghost && words.racing];

  return (
    <div class={`machine ${game.id}`} data-state={phase}>
      <div class="rail">
        <h1 aria-label={titleOf(game.id)}>{CABINETS.has(game.id) ? <Lettering text={game.id} /> : titleOf(game.id)}</h1>
        <p class="muted">{mode.filter(Boolean).join(' · ')}</p>
        <h2>{words.controls}</h2>
        <Legend controls={{ ...controlsOf(game), ...(launch.practiceSpeed && { rewind: 'rewind' }), pause: 'pause' }} />
      </div>
      <div class="screen" ref={screen} />
      <div class="rail">
        <h2>{words.best}</h2>
        {table.length > 0 ? <Podium runs={table} marked={result?.run.id} /> : <p class="muted">{words.noScores}</p>}
      </div>
      {(phase === 'title' || failed) && (
        <div class="title-bar">
          <a class="button" href="#/">
            <Icon name="back" />
            {words.arcade}
          </a>
          {CABINETS.get(game.id)?.menus.map((name) => (
            <button type="button" class="button" key={name} onClick={() => setMenu(name)}>
              {words[name]}
            </button>
          ))}
          <button type="button" class="button" aria-label={words.menu} onClick={() => setMenu('main')}>
            <Icon name="menu" />
          </button>
        </div>
      )}
      {play && result && (
        <Results
          {...{ play, result, table, retry }}
          canRewind={!!launch.practiceSpeed}
          openMenu={() => setMenu('main')}
        />
      )}
      {play && menu && <Menus {...{ play, attempt, menu, setMenu, retry }} begin={beginAfresh} />}
    </div>
  );
}
