import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Playback } from 'tamaya/browser';
import type { Mark } from 'tamaya/replay';
import { formatTime } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { useReplayWords } from './words.ts';

/** The scrub bar, in whole seconds, and the buttons that play, pause and step. Play has the focus. */
export function Transport({ playback, marks }: { playback: Playback; marks: readonly Mark[] }): VNode {
  const words = useReplayWords();
  const { tick, length, ticksPerSecond } = playback.session;
  const seconds = Math.ceil(length / ticksPerSecond);
  const time = formatTime(tick / ticksPerSecond);
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => bar.current!.querySelector<HTMLElement>('.primary')!.focus({ preventScroll: true }), []);
  const toggle = (): void => {
    if (playback.paused && tick === length) playback.seek(0);
    playback.paused = !playback.paused;
  };
  const step = (by: number) => () => {
    playback.paused = true;
    playback.seek(playback.session.tick + by);
  };
  const key = (name: 'play' | 'pause' | 'stepBack' | 'stepOn', onClick: () => void, look = ''): VNode => (
    <button type="button" class={`button ${look}`} title={words[name]} aria-label={words[name]} onClick={onClick}>
      <Icon name={name} />
    </button>
  );
  return (
    <div class="transport" ref={bar} data-tick={tick}>
      <div class="scrub">
        <div class="marks">
          {marks.map((mark) => (
            <i key={mark} class={mark.kind} style={{ left: `${(100 * mark.tick) / ticksPerSecond / seconds}%` }} />
          ))}
        </div>
        <input
          type="range"
          max={seconds}
          value={tick === length ? seconds : Math.floor(tick / ticksPerSecond)}
          aria-label={words.position}
          aria-valuetext={time}
          onInput={(event) => playback.seek(event.currentTarget.valueAsNumber * ticksPerSecond)}
        />
      </div>
      {key('stepBack', step(-1))}
      {key(playback.paused ? 'play' : 'pause', toggle, 'primary')}
      {key('stepOn', step(1))}
      <span class="clock">{`${time} / ${formatTime(length / ticksPerSecond)}`}</span>
    </div>
  );
}
