import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Session } from 'tamaya';
import { useWatched } from '../../arcade/shell/watched.ts';
import { Icon } from '../../arcade/ui/icon.tsx';
import { Command } from '../bench/command.tsx';
import { Glyph } from '../bench/glyph.tsx';
import { useWords } from '../words.ts';
import type { Reel } from './reel.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4];

/** A stretch of the scrub bar that stands out, in ticks. */
export interface Band {
  from: number;
  to: number;
}

interface ViewerProps<State, Source, Content> {
  reel: Reel<State, Source, Content>;
  session: Session<State, Source, Content>;
  /** Where the scrub bar ends. */
  length: number;
  bands?: readonly Band[];
  /** A few words about the present moment. */
  readout(session: Session<State, Source, Content>): string;
  /** Lies over the picture. */
  overlay?: ComponentChildren;
  /** The editor's own controls. */
  children: ComponentChildren;
}

const clock = (tick: number): string =>
  `${Math.floor(tick / 3600)}:${(Math.floor((tick % 3600) / 6) / 10).toFixed(1).padStart(4, '0')}`;

function Transport<State, Source, Content>(props: ViewerProps<State, Source, Content>): VNode {
  const { reel, length, bands = [], readout } = props;
  const words = useWords();
  const { session, paused } = useWatched(reel.moment);
  const { tick } = reel;
  const hold = (at: number): void => {
    reel.setPaused(true);
    reel.seek(at);
  };
  const share = (ticks: number): string => `${(100 * ticks) / length}%`;
  return (
    <>
      <p class="work-readout">
        <span>{clock(tick)}</span>
        <span>{session && readout(session)}</span>
      </p>
      <div class="work-transport">
        <Command class="work-roomy" label={words.toStart} keys="0" run={() => reel.seek(0)}>
          <Glyph name="toStart" />
        </Command>
        <Command label={words.stepBack} keys="," run={() => hold(reel.tick - 1)}>
          <Icon name="stepBack" />
        </Command>
        <Command label={paused ? words.resume : words.pause} keys="K" run={() => reel.setPaused(!paused)}>
          <Icon name={paused ? 'play' : 'pause'} />
        </Command>
        <Command label={words.stepOn} keys="." run={() => hold(reel.tick + 1)}>
          <Icon name="stepOn" />
        </Command>
        <div class="work-scrub">
          {bands.map(({ from, to }) => (
            <i key={from} style={{ left: share(from), width: share(to - from) }} />
          ))}
          <input
            type="range"
            aria-label={words.time}
            aria-valuetext={clock(tick)}
            max={length}
            value={tick}
            onInput={({ currentTarget }) => hold(currentTarget.valueAsNumber)}
          />
        </div>
      </div>
    </>
  );
}

/** A reel's picture, with the controls that move it through time. */
export function Viewer<State, Source, Content>(props: ViewerProps<State, Source, Content>): VNode {
  const { reel, session, overlay, children } = props;
  const [pace, setPace] = useState(1);
  const screen = useRef<HTMLDivElement>(null);
  const words = useWords();
  useLayoutEffect(() => reel.show(session, screen.current!), [session]);
  useLayoutEffect(() => reel.setSpeed(pace), [pace]);
  useLayoutEffect(() => () => reel.close(), []);
  return (
    <div class="work-viewer">
      <div class="work-monitor">
        <div class="work-screen">
          <div ref={screen} />
          {overlay}
        </div>
      </div>
      <Transport {...props} />
      <div class="work-options">
        {children}
        <select
          aria-label={words.speed}
          title={words.speed}
          value={pace}
          onChange={({ currentTarget }) => setPace(Number(currentTarget.value))}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {speed}×
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}
