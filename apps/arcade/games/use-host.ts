import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Play, Playback, Settings } from 'tamaya/browser';
import { settings } from '../saves/preferences.ts';
import { useWatched } from '../shell/watched.ts';

/**
 * Keeps a game or a replay mounted in the element that is given `screen` as its ref, and in step with the player's
 * settings, less any that are `fixed`. It is mounted afresh when `key` changes.
 */
export function useHost<Host extends Play | Playback>(
  create: (element: HTMLElement, settings: Settings) => Host | undefined,
  key: unknown,
  fixed: Partial<Settings> = {},
): { screen: { current: HTMLDivElement | null }; host: Host | undefined } {
  const screen = useRef<HTMLDivElement>(null);
  const [host, setHost] = useState<Host>();
  const chosen = useWatched(settings);
  useLayoutEffect(() => {
    const made = create(screen.current!, { ...chosen, ...fixed });
    setHost(made);
    return () => made?.unmount();
  }, [key]);
  useLayoutEffect(() => host?.configure({ ...chosen, ...fixed }), [chosen]);
  return { screen, host };
}
