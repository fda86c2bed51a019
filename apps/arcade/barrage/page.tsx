import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type HostOptions, type Playback, type Renderer, type Settings, watch } from 'tamaya/browser';
import { useHost } from '../games/use-host.ts';
import { useLanguage } from '../shell/language.ts';
import { Choice, Toggle } from '../ui/fields.tsx';
import { barrageGame } from './game.ts';
import { frameMeter } from './meter.ts';
import { advanceSearch, MAX_BULLETS, NEW_SEARCH, type Search } from './search.ts';
import { useWords } from './words.ts';
import './barrage.css';

const COUNTS = [1000, 10_000, 50_000, 200_000];
const RENDERERS = ['auto', 'software', 'webgl2'] as const;
/** A minute with nothing pressed, which then starts again. */
const IDLE_INPUTS = 2 * 60 * 60;

interface Trial {
  count: number;
  mixed: boolean;
  renderer: NonNullable<HostOptions['renderer']>;
}

interface Reading {
  trial: Trial;
  fps: number;
  renderer: Renderer;
}

function showBarrage(
  element: HTMLElement,
  settings: Settings,
  trial: Trial,
  report: (reading: Reading) => void,
): Playback {
  const game = barrageGame({ width: 240, height: 320, count: trial.count, mixed: trial.mixed });
  const playback = watch(
    game,
    element,
    { inputs: Array(IDLE_INPUTS).fill(0) },
    {
      settings,
      renderer: trial.renderer,
      demo: { from: 0 },
      drawOver: () => onFrame(),
    },
  );
  const onFrame = frameMeter((fps) => report({ trial, fps, renderer: playback.renderer }), playback);
  return playback;
}

/** `#/barrage`. */
export default function BarragePage(): VNode {
  const words = useWords();
  const language = useLanguage();
  const [trial, setTrial] = useState<Trial>({ count: 10_000, mixed: true, renderer: 'auto' });
  const [running, setRunning] = useState(false);
  const [reading, setReading] = useState<Reading>();
  const [search, setSearch] = useState<Search>();
  const number = (value: number): string => Math.round(value).toLocaleString(language);

  const run = (changes: Partial<Trial>, next?: Search, on = true): void => {
    setTrial({ ...trial, ...changes });
    setSearch(next);
    setRunning(on);
  };
  const onReading = (read: Reading): void => {
    setReading(read);
    if (!search?.trying) return;
    const next = advanceSearch(search, read.fps);
    run({ count: next.trying ?? (next.passed || trial.count) }, next);
  };
  const { screen } = useHost(
    (element, settings) => (running ? showBarrage(element, settings, trial, onReading) : undefined),
    running && trial,
    { rotation: 0, scaling: 'fit' },
  );
  const verdict = ({ passed, trying }: Search): string => {
    if (trying) return words.searching;
    if (passed === MAX_BULLETS) return words.noLimit(number(passed));
    return passed ? words.limit(number(passed), words.renderers[reading!.renderer]) : words.slow;
  };
  const shown = running && reading?.trial === trial ? reading : undefined;

  return (
    <div class="stack">
      <h1>{words.title}</h1>
      <p class="muted">{words.about}</p>
      <div class="barrage">
        <div class="barrage-screen">
          <div ref={screen} />
          {!running && <p class="muted">{words.warning}</p>}
        </div>
        <section class="panel stack">
          <div class="barrage-readings">
            <p>
              <b>{number(trial.count)}</b> {words.bullets}
            </p>
            <p>
              <b data-renderer={shown?.renderer}>{shown ? number(shown.fps) : '–'}</b> {words.fps}
              {shown && ` · ${words.renderers[shown.renderer]}`}
            </p>
          </div>
          <div class="row even">
            <button type="button" class="button primary" onClick={() => run({ count: NEW_SEARCH.trying }, NEW_SEARCH)}>
              {words.search}
            </button>
            <button type="button" class="button" onClick={() => run({}, undefined, !running)}>
              {running ? words.stop : words.start}
            </button>
          </div>
          <p role="status">{search && verdict(search)}</p>
          <div class="fields">
            <Choice
              label={words.count}
              value={trial.count}
              values={COUNTS}
              nameOf={number}
              onChange={(count) => run({ count })}
            />
            <Choice
              label={words.renderer}
              value={trial.renderer}
              values={RENDERERS}
              nameOf={(name) => words.renderers[name]}
              onChange={(renderer) => run({ renderer })}
            />
            <Toggle label={words.mixed} value={trial.mixed} onChange={(mixed) => run({ mixed })} />
          </div>
        </section>
      </div>
    </div>
  );
}
