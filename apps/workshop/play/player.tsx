import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Game, Session } from 'tamaya';
import { controlsOf, mount, type Phase, type Play } from 'tamaya/browser';
import { Legend } from '../../arcade/games/legend.tsx';
import { settings } from '../../arcade/saves/preferences.ts';
import { ignoreHeldKeys } from '../../arcade/ui/dialog.tsx';
import { Icon } from '../../arcade/ui/icon.tsx';
import { useMenu } from '../../arcade/ui/use-menu.ts';
import { useWords } from '../words.ts';

/** A game, and the creation as its content. */
export interface Playable {
  game: Game;
  content: unknown;
}

/** Throws now, if the content is faulty, and not once the game is mounted. */
export function checked(game: Game, content: unknown): Playable {
  return { game, content: new Session(game, { content }).source };
}

/** Long enough that a finger still on the fire button does not start the next run. */
const ENDING_PAUSE_MS = 700;

function Prompt({ play, phase }: { play: Play; phase: Phase }): VNode {
  const words = useWords();
  const menu = useRef<HTMLDivElement>(null);
  useMenu(menu);
  useLayoutEffect(() => menu.current!.querySelector('button')!.focus(), []);
  return (
    <div class="work-prompt row" ref={menu} role="toolbar" onKeyDown={ignoreHeldKeys}>
      {phase === 'paused' && (
        <button type="button" class="button primary" onClick={() => play.resume()}>
          {words.resume}
        </button>
      )}
      <button type="button" class={phase === 'paused' ? 'button' : 'button primary'} onClick={() => play.start()}>
        {words.again}
      </button>
    </div>
  );
}

/** Plays a creation with the player's own settings. It keeps no score or replay. Without `onLeave`, it has a title. */
export function Player({ playable, onLeave }: { playable: Playable; onLeave?(): void }): VNode {
  const screen = useRef<HTMLDivElement>(null);
  const [stopped, setStopped] = useState<{ play: Play; phase: Phase }>();
  useMenu();
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let best = 0;
    // A dialog must be open before anything in it can take the focus.
    screen.current!.closest('dialog')?.showModal();
    const play = mount(playable.game, screen.current!, {
      content: playable.content,
      settings: settings.value,
      menus: false,
      rewind: true,
      begin: onLeave ? 'countdown' : 'title',
      onMenu: onLeave,
      onPhase(phase) {
        if (phase === 'countdown') play.best = best;
        if (phase === 'ended' && !play.assisted) best = Math.max(best, play.session.summary().score);
        clearTimeout(timer);
        setStopped(phase === 'paused' ? { play, phase } : undefined);
        if (phase === 'ended') timer = setTimeout(setStopped, ENDING_PAUSE_MS, { play, phase });
      },
    });
    play.element.focus();
    return () => {
      clearTimeout(timer);
      play.unmount();
    };
  }, [playable]);
  return (
    <div class="work-player">
      <div ref={screen} />
      <Legend controls={{ ...controlsOf(playable.game), rewind: 'rewind' }} />
      {stopped && <Prompt {...stopped} />}
    </div>
  );
}

/** A test flight, over the whole editor. */
export function Trial({ playable, onClose }: { playable: Playable; onClose(): void }): VNode {
  const words = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current!.close();
  return (
    <dialog ref={dialog} class="work-trial" aria-label={words.play} onClose={onClose}>
      <header class="work-bar">
        <button type="button" class="button" onClick={close}>
          <Icon name="back" /> {words.backToEditor} <kbd class="work-roomy">Esc</kbd>
        </button>
      </header>
      <Player playable={playable} onLeave={close} />
    </dialog>
  );
}
