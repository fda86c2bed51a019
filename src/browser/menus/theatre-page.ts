import { encodeReplay } from '../../replay/codec.ts';
import { MAX_PLAYERS } from '../../sim/input.ts';
import type { Replay } from '../../sim/session.ts';
import { formatTime } from '../format-time.ts';
import { watch } from '../playback.ts';
import type { Page } from './page.ts';
import { button, element, row } from './widgets.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

export const theatrePage =
  (replay: Replay): Page =>
  ({ play }, signal) => {
    const { game, settings } = play;
    const length = replay.inputs.length / MAX_PLAYERS;
    const screen = element('div', { className: 'screen' });
    const time = element('span', { className: 'dim' });
    const scrub = element('input', { type: 'range', max: `${length}`, ariaLabel: 'Position' });
    const speed = element(
      'select',
      { ariaLabel: 'Speed' },
      ...SPEEDS.map((times) => new Option(`${times}×`, `${times}`)),
    );
    const toggle = button('Pause', () => {
      if (playback.paused && playback.session.tick === length) playback.seek(0);
      playback.paused = !playback.paused;
    });
    const playback = watch(game, screen, replay, {
      settings,
      onChange({ session, paused }) {
        scrub.valueAsNumber = session.tick;
        time.textContent = formatTime(session.tick / session.ticksPerSecond);
        if (toggle.textContent !== (paused ? 'Play' : 'Pause')) toggle.textContent = paused ? 'Play' : 'Pause';
      },
    });
    const save = (): void => {
      const href = URL.createObjectURL(new Blob([encodeReplay(replay) as Uint8Array<ArrayBuffer>]));
      element('a', { href, download: `${game.id}-${replay.result.score}.replay` }).click();
      signal.addEventListener('abort', () => URL.revokeObjectURL(href));
    };

    speed.value = '1';
    speed.onchange = () => {
      playback.speed = Number(speed.value);
    };
    scrub.oninput = () => playback.seek(scrub.valueAsNumber);
    signal.addEventListener('abort', () => playback.unmount());
    const bar = row(scrub, time);
    bar.classList.add('bar');
    return { title: 'Replay', className: 'theatre', body: [screen, bar, toggle, speed, button('Save', save)] };
  };
