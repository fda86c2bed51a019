import type { Settings } from '../settings.ts';
import { actionsOf, SECOND_PLAYER_SHIFT, START } from './bindings.ts';
import type { Controls } from './controls.ts';
import { connected, pollPads } from './gamepads.ts';
import { listenToKeys } from './keyboard.ts';

/** The mounted games, the one that was used last at the front. It has the pads, and the keys that nothing else has. */
const byUse: HTMLElement[] = [];

interface Seating {
  readonly element: HTMLElement;
  readonly settings: Settings;
  readonly session: { readonly options: Readonly<Record<string, unknown>> } | undefined;
  pause(): void;
}

/** Feeds `controls` from the keyboard and the pads. Returns a function to call every frame. */
export function connectDevices(host: Seating, controls: Controls, signal: AbortSignal): () => void {
  const { element } = host;
  const isOwner = (): boolean => byUse[0] === element;
  const leave = (): unknown => byUse.splice(byUse.indexOf(element), 1);
  const hold = (source: string, control: string, down: boolean, fresh?: boolean, seat?: number): boolean => {
    const [first, second] = host.settings.bindings.map((bindings) => actionsOf(bindings, control)) as [number, number];
    const together = host.session?.options.players === 2;
    const seconds = together ? second << SECOND_PLAYER_SHIFT : second;
    const bound = seat === undefined ? first | seconds : together && seat % 2 ? seconds : first;
    // The prompts name these two, whatever else they are bound to.
    const actions = control === 'Space' || control === 'Pad0' ? bound | START : bound;
    if (down && actions) controls.device = seat === undefined ? 'keys' : 'pad';
    controls.set(source, down ? actions : 0, fresh);
    return actions > 0;
  };
  const poll = pollPads((control, down, fresh, seat) => {
    hold(`${seat}${control}`, control, down && isOwner(), fresh, seat);
  });
  let owned = false;

  // A browser lists a pad only once it has been pressed, perhaps in the menu that led here.
  if (connected().some(Boolean)) controls.device = 'pad';
  byUse.push(element);
  signal.addEventListener('abort', leave);
  addEventListener('gamepaddisconnected', () => host.pause(), { signal });
  element.tabIndex = 0;
  element.addEventListener('focusin', () => {
    leave();
    byUse.unshift(element);
  });
  listenToKeys(
    element,
    signal,
    isOwner,
    (code, down, fresh) => hold(code, code, down, fresh),
    () => controls.release(),
  );
  return () => {
    // Nobody can steer a game once another has taken the controls.
    if (owned && !isOwner()) host.pause();
    owned = isOwner();
    poll(host.settings.deadZone);
  };
}
