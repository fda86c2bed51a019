import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Game } from 'tamaya';
import { controlLabel, controlsOf, mount, type Phase, type Play, type Prompts, type Settings } from 'tamaya/browser';
import { CABINETS } from '../games/cabinets.ts';
import { useHost } from '../games/use-host.ts';
import { actionName } from '../games/words.ts';
import type { Recording } from '../saves/run.ts';
import { midRun } from '../shell/updates.ts';
import type { Attempt } from './prepare.ts';
import { Recorder } from './recorder.ts';

/** A mounted attempt. */
interface Playing {
  screen: { current: HTMLDivElement | null };
  play: Play | undefined;
  phase: Phase;
  /** The filed run, once it has ended. */
  result: Recording | undefined;
  /** Whether the game has thrown, after which it ignores every control. */
  failed: boolean;
  giveUp(): void;
}

/** The title names a key that really starts the game. The page says the rest in the player's language. */
function promptsFor({ bindings: [{ fire, start }] }: Settings): Partial<Prompts> {
  const key = fire.includes('Space') ? 'Space' : (start[0] ?? fire[0] ?? 'Space');
  return { start: `PRESS ${controlLabel(key, {}).toUpperCase()}`, paused: '', menu: '', padMenu: '' };
}

/** Mounts an attempt and records it. `onMenu` hears when the player asks for the menu. */
export function usePlay(game: Game, attempt: Attempt, onMenu: () => void): Playing {
  const { launch, session, ghost } = attempt;
  const [phase, setPhase] = useState<Phase>(launch.begin ?? 'countdown');
  const [result, setResult] = useState<Recording>();
  const [failed, setFailed] = useState(false);
  const recorder = useRef<Recorder>(null);
  const { screen, host: play } = useHost((element, settings) => {
    // These label the touch buttons.
    const controls = Object.fromEntries(
      Object.entries(controlsOf(game)).map(([button, word]) => [button, actionName(word)]),
    );
    const made = mount({ ...game, controls }, element, {
      session,
      settings,
      menus: false,
      begin: launch.begin ?? 'countdown',
      rewind: !!launch.practiceSpeed,
      prompts: promptsFor(settings),
      onMenu,
      onError: () => setFailed(true),
      onPhase(next) {
        setPhase(next);
        setResult(next === 'ended' ? recorder.current!.finish() : undefined);
        if (next === 'paused') recorder.current!.note();
      },
      drawOver(gfx, own) {
        if (!ghost || own.tick > ghost.length) return;
        ghost.seek(own.tick);
        CABINETS.get(game.id)?.drawGhost?.(gfx, own, ghost);
      },
    });
    made.speed = launch.practiceSpeed ?? 1;
    recorder.current = new Recorder(made, attempt);
    return made;
  }, attempt);

  useLayoutEffect(() => {
    midRun.value = phase !== 'title' && phase !== 'ended';
  }, [phase]);
  useLayoutEffect(
    () => () => {
      midRun.value = false;
    },
    [],
  );
  return { screen, play, phase, result, failed, giveUp: () => recorder.current!.giveUp() };
}
