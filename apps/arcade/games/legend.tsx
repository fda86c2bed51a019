import type { VNode } from 'preact';
import { type Action, controlLabel, isPadControl, keyboardLabels } from 'tamaya/browser';
import { settings } from '../saves/preferences.ts';
import { useWatched } from '../shell/watched.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { actionName, useGameWords } from './words.ts';

const DIRECTIONS: readonly Action[] = ['up', 'left', 'down', 'right'];

/** Gives the function that names a key or a pad's button, by what is printed on the player's own keyboard. */
export function useControlLabel(): (control: string) => string {
  const { keyLabels } = useWatched(settings);
  const { stick } = useGameWords();
  const layout = useLoaded(keyboardLabels, 0).value;
  return (control) =>
    controlLabel(control, { ...layout, ...keyLabels })
      .replace('Pad ', '')
      .replace('Stick', stick)
      .replace(/^Shift (L|R).*/, '$1 Shift');
}

/** Which keys and pad buttons do what. `controls` gives a word for each action, as a game does. */
export function Legend({ controls }: { controls: Partial<Record<Action, string>> }): VNode {
  const { bindings } = useWatched(settings);
  const { actions } = useGameWords();
  const label = useControlLabel();
  const keys = (player: 0 | 1, action: Action): string[] =>
    bindings[player][action].filter((control) => !isPadControl(control)).slice(0, 1);
  const directions = DIRECTIONS.filter((action) => action in controls);
  const buttons = (Object.keys(controls) as Action[]).filter((action) => !DIRECTIONS.includes(action));
  const caps = (list: string[]): VNode[] =>
    list.map((control) => (
      <kbd key={control} class={isPadControl(control) ? 'on-pad' : ''}>
        {label(control)}
      </kbd>
    ));
  return (
    <dl class="legend">
      <div>
        <dt>{actions.move}</dt>
        {([1, 0] as const).map((player) => (
          <dd key={player}>{caps(directions.flatMap((action) => keys(player, action)))}</dd>
        ))}
      </div>
      {buttons.map((action) => (
        <div key={action}>
          <dt>{actionName(controls[action]!)}</dt>
          <dd>{caps([...keys(0, action), ...bindings[0][action].filter(isPadControl).slice(0, 1)])}</dd>
        </div>
      ))}
    </dl>
  );
}
