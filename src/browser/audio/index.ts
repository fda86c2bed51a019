import type { Song } from '../../sound/song.ts';
import type { Sound } from '../../sound/sound.ts';
import { createMixer, type Mixer } from './mixer.ts';

/** Each from 0, silent, to 1. */
export interface Volumes {
  effects: number;
  music: number;
}

/** A game's loudspeaker. Every call is safe at any time, and none waits for anything. */
export interface GameAudio {
  /** Plays an event's sound now or never: it is dropped before the first gesture, while paused, or if it has none. */
  play(name: string): void;
  /** A different song starts from its top, and the same song plays on. */
  setSong(song: Song | undefined): void;
  setVolumes(volumes: Volumes): void;
  /** Silences everything. The music carries on from the same place afterwards. */
  setPaused(paused: boolean): void;
  /** Releases every listener, timer and audio node. */
  close(): void;
}

/** Browsers differ over which of these lets sound start. */
const GESTURES = ['keydown', 'mousedown', 'pointerup', 'touchend'];
const FEED_MILLISECONDS = 30;

/** Makes the sound of a game whose own effects are `sounds`. It stays silent until the player's first gesture. */
export function createAudio(sounds?: Readonly<Record<string, Sound>>): GameAudio {
  const listeners = new AbortController();
  let context: AudioContext | undefined;
  let mixer: Mixer | undefined;
  let song: Song | undefined;
  let volumes: Volumes = { effects: 1, music: 1 };
  let paused = false;

  const apply = (): void => {
    if (!context || !mixer) return;
    mixer.effects.value = volumes.effects;
    mixer.music.value = volumes.music;
    // A refusal needs no handling: the next gesture asks again.
    (paused ? context.suspend() : context.resume()).catch(() => {});
  };
  const wake = (): void => {
    // Some key presses, such as Escape, don't count as a gesture.
    if (navigator.userActivation?.hasBeenActive === false) return;
    context ??= new AudioContext();
    mixer ??= createMixer(context, sounds);
    apply();
  };
  const audible = (): boolean => !paused && context?.state === 'running';

  for (const type of GESTURES) addEventListener(type, wake, { capture: true, signal: listeners.signal });
  const timer = setInterval(() => {
    // A gamepad button, or the click that opened the game, is a gesture that sends us no event.
    if (!context && navigator.userActivation) wake();
    if (audible()) mixer?.feed(song);
  }, FEED_MILLISECONDS);

  return {
    play(name) {
      if (audible()) mixer?.play(name);
    },
    setSong(next) {
      // Dropping the old song at once lets it be started again before the next feed.
      if (next !== song) mixer?.feed(undefined);
      song = next;
    },
    setVolumes(next) {
      volumes = next;
      apply();
    },
    setPaused(next) {
      if (paused === next) return;
      paused = next;
      apply();
    },
    close() {
      listeners.abort();
      clearInterval(timer);
      void context?.close();
      context = mixer = undefined;
    },
  };
}
