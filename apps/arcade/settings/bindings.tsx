import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  ACTIONS,
  type Action,
  type Captured,
  captureControl,
  defaultBindings,
  isPadControl,
  rebind,
} from 'tamaya/browser';
import { useControlLabel } from '../games/legend.tsx';
import { useGameWords } from '../games/words.ts';
import { changeSettings, settings } from '../saves/preferences.ts';
import { useWatched } from '../shell/watched.ts';
import { Tabs } from '../ui/fields.tsx';
import { useSettingsWords } from './words.ts';

const PLAYERS = [0, 1] as const;

/** Each player's keys and pad buttons. Pressing one waits for its replacement. */
export function BindingsEditor(): VNode {
  const words = useSettingsWords();
  const { actions } = useGameWords();
  const { bindings } = useWatched(settings);
  const label = useControlLabel();
  const [player, setPlayer] = useState<0 | 1>(0);
  const [awaited, setAwaited] = useState<{ action: Action; onPad: boolean }>();
  const [clash, setClash] = useState('');

  const bind = (action: Action, captured: Captured): void => {
    const changes = rebind(settings.value, player, action, captured);
    const losers = PLAYERS.flatMap((owner) =>
      ACTIONS.filter(
        (other) =>
          bindings[owner][other].includes(captured.control) &&
          !changes.bindings[owner][other].includes(captured.control),
      ).map((other) => `${words.playerName(owner)} ${actions[other]}`),
    );
    setClash(losers.length > 0 ? words.swapped(label(captured.control), losers.join(', ')) : '');
    changeSettings(changes);
  };
  useLayoutEffect(() => {
    if (!awaited) return;
    const left = new AbortController();
    void captureControl(left.signal).then((captured) => {
      if (captured) bind(awaited.action, captured);
      setAwaited((now) => (now === awaited ? undefined : now));
    });
    return () => left.abort();
  }, [awaited, player]);

  const cell = (action: Action, onPad: boolean): VNode => {
    const isAwaited = awaited?.action === action && awaited.onPad === onPad;
    const bound = bindings[player][action].filter((control) => isPadControl(control) === onPad).map(label);
    return (
      <td>
        <button type="button" class="button" aria-pressed={isAwaited} onClick={() => setAwaited({ action, onPad })}>
          <span class="unseen">{`${actions[action]}, ${onPad ? words.pad : words.keyboard}: `}</span>
          {isAwaited ? words.press : bound.join(', ') || words.none}
        </button>
      </td>
    );
  };

  return (
    <section class="panel stack">
      <h2>{words.controls}</h2>
      <Tabs<0 | 1>
        label={words.player}
        values={PLAYERS}
        value={player}
        nameOf={words.playerName}
        onChange={setPlayer}
      />
      <table class="bindings">
        <thead>
          <tr>
            {[words.action, words.keyboard, words.pad].map((heading) => (
              <th scope="col" key={heading}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ACTIONS.map((action) => (
            <tr key={action}>
              <th scope="row">{actions[action]}</th>
              {cell(action, false)}
              {cell(action, true)}
            </tr>
          ))}
        </tbody>
      </table>
      <p class={clash ? 'warning' : 'muted'} role="status">
        {clash || words.sharing}
      </p>
      <button type="button" class="button" onClick={() => changeSettings({ bindings: defaultBindings() })}>
        {words.reset}
      </button>
    </section>
  );
}
