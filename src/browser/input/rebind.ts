import type { Settings } from '../settings.ts';
import { ACTIONS, type Action, type Bindings } from './bindings.ts';
import { watchPads } from './watch-pads.ts';

/** A key or a pad's control that the player has pressed. */
export interface Captured {
  /** As in `Bindings`. */
  control: string;
  /** The character that a key typed, if it typed one. */
  label?: string;
}

/** Whether a control in `Bindings` is on a pad and not on the keyboard. */
export const isPadControl = (control: string): boolean => /^Pad\d/.test(control);

/**
 * The changes to the settings that bind a control to a player's action, in place of that action's other keys (or pad
 * controls). An action that loses its last one by this gets those in exchange. Escape always pauses.
 */
export function rebind(
  { bindings, keyLabels }: Pick<Settings, 'bindings' | 'keyLabels'>,
  player: 0 | 1,
  action: Action,
  { control, label }: Captured,
): Pick<Settings, 'bindings' | 'keyLabels'> {
  if (control === 'Escape') return { bindings, keyLabels };
  const isAlike = (other: string): boolean => other !== 'Escape' && isPadControl(other) === isPadControl(control);
  const replaced = bindings[player][action].filter((other) => isAlike(other) && other !== control);
  const boundTo = (owner: 0 | 1, name: Action): readonly string[] => {
    const controls = bindings[owner][name];
    if (owner === player && name === action) return [control, ...controls.filter((other) => !isAlike(other))];
    // The players share a keyboard, but each has a pad.
    if (!controls.includes(control) || (owner !== player && isPadControl(control))) return controls;
    const left = controls.filter((other) => other !== control);
    return left.some(isAlike) ? left : [...replaced, ...left];
  };
  const changed = (owner: 0 | 1): Bindings =>
    Object.fromEntries(ACTIONS.map((name) => [name, boundTo(owner, name)])) as Bindings;
  return { bindings: [changed(0), changed(1)], keyLabels: label ? { ...keyLabels, [control]: label } : keyLabels };
}

/** A pad must be pushed this far to be captured, so that a stick is not caught on its way past a diagonal. */
const FIRM_PUSH = 0.7;
/** A player with only a pad, or only a finger, has no Escape to cancel with. */
const CAPTURE_MS = 6000;
let captures = 0;

/** Whether `captureControl` is waiting, in which case menus ignore the controls. */
export const isCapturing = (): boolean => captures > 0;

/** Waits for the next key or pad control. Gives nothing after Escape, after 6 seconds, or once `signal` aborts. */
export function captureControl(signal: AbortSignal): Promise<Captured | undefined> {
  return new Promise((resolve) => {
    const done = new AbortController();
    const finish = (captured?: Captured): void => {
      if (done.signal.aborted) return;
      done.abort();
      clearTimeout(timer);
      captures--;
      resolve(captured);
    };
    const onKey = (event: KeyboardEvent): void => {
      const { code, key } = event;
      if (event.metaKey || event.ctrlKey || event.altKey) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if (event.repeat || !code) return;
      // Firefox clicks the focused button when Space comes up, even though its keydown was cancelled.
      if (code === 'Space') addEventListener('keyup', (up) => up.preventDefault(), { once: true, capture: true });
      const isCharacter = /^\S$/u.test(key) && !code.startsWith('Numpad');
      finish(code === 'Escape' ? undefined : { control: code, label: isCharacter ? key : undefined });
    };
    const timer = setTimeout(() => finish(), CAPTURE_MS);
    captures++;
    addEventListener('keydown', onKey, { capture: true, signal: done.signal });
    watchPads(done.signal, FIRM_PUSH, (control, down) => down && finish({ control }));
    signal.addEventListener('abort', () => finish(), { signal: done.signal });
    if (signal.aborted) finish();
  });
}
