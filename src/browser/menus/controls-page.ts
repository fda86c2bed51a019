import { controlsOf } from '../../game/controls.ts';
import { type Action, defaultBindings } from '../input/bindings.ts';
import { controlLabel, keyboardLabels } from '../input/labels.ts';
import { captureControl, isCapturing, isPadControl, rebind } from '../input/rebind.ts';
import type { Page } from './page.ts';
import { button, element, row } from './widgets.ts';

export const controlsPage =
  (player: 0 | 1): Page =>
  ({ play, open, refresh, configure }, signal) => {
    const { game, settings } = play;
    const together = !!game.options?.players?.includes(2);
    const layout = keyboardLabels();

    const binder = (action: Action, word: string): Node => {
      // Alone, a player has the second player's keys too.
      const spare = together ? [] : settings.bindings[1][action].filter((control) => !isPadControl(control));
      const bound = [...spare, ...settings.bindings[player][action]];
      const describe = (labels: Record<string, string>): string =>
        bound.map((control) => controlLabel(control, { ...labels, ...settings.keyLabels })).join(' · ') || 'none';
      const trigger = button(describe({}), async () => {
        if (isCapturing()) return;
        trigger.textContent = 'Press a key or button…';
        const captured = await captureControl(signal);
        if (captured) configure(rebind(play.settings, player, action, captured));
        if (!signal.aborted) refresh();
      });
      void layout.then((labels) => {
        if (!isCapturing()) trigger.textContent = describe(labels);
      });
      trigger.className = 'bound';
      trigger.ariaDescription = word;
      trigger.dataset.action = action;
      return row(element('span', {}, word), trigger);
    };

    const words = { ...controlsOf(game), ...(player === 0 && { pause: 'pause' }) };
    const body = Object.entries(words).map(([action, word]) => binder(action as Action, word));
    if (together && player === 0) body.push(button('Player 2', () => open(controlsPage(1))));
    body.push(
      button('Reset all', () => {
        configure({ bindings: defaultBindings() });
        refresh();
      }),
    );
    return { title: together ? `Player ${player + 1}` : 'Controls', className: 'wide', body };
  };
