import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Playback, watch } from 'tamaya/browser';
import { CABINETS } from '../games/cabinets.ts';
import type { Opened } from '../games/open-replay.ts';
import { useHost } from '../games/use-host.ts';
import { titleOf } from '../games/words.ts';
import { launch } from '../play/launch.ts';
import type { Recording } from '../saves/run.ts';
import { Choice, Toggle } from '../ui/fields.tsx';
import { formatScore, formatTime } from '../ui/format.ts';
import { Byline } from './byline.tsx';
import { saveReplay } from './files.ts';
import { GifDialog } from './gif-dialog.tsx';
import { Transport } from './transport.tsx';
import { useMarks } from './use-marks.ts';
import { useReplayWords } from './words.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** A jump to a death lands this long before it, to show how it came about. */
const LEAD_IN_SECONDS = 2;

/** Shows one replay, with everything that can be done with it. */
export function Theatre({ game, replay, run, bytes }: Opened & Recording): VNode {
  const words = useReplayWords();
  const [, redraw] = useState({});
  const [clipping, setClipping] = useState(false);
  const { screen, host: playback } = useHost(
    (element, settings) => watch(game, element, replay, { settings, onChange: () => redraw({}) }),
    replay,
    { rotation: 0 },
  );
  const session = playback?.session;
  const { marks, differs } = useMarks(session, replay);
  const set = (changes: Partial<Pick<Playback, 'speed' | 'overlay' | 'paused'>>): void => {
    Object.assign(playback!, changes);
    redraw({});
  };
  const clip = (): void => {
    set({ paused: true });
    setClipping(true);
  };

  return (
    <div class={`theatre ${game.id}`}>
      <div class="billing">
        <h1>
          {titleOf(game.id)} <b>{formatScore(run.score)}</b>
        </h1>
        <Byline run={run} />
        {differs && (
          <p class="warning" role="alert">
            {words.differs}
          </p>
        )}
      </div>
      <div class="screen" ref={screen} />
      {playback && session && (
        <>
          <Transport playback={playback} marks={marks} />
          <div class="panel fields">
            <Choice
              label={words.speed}
              values={SPEEDS}
              value={playback.speed}
              nameOf={(times) => `${times}×`}
              onChange={(speed) => set({ speed })}
            />
            <Toggle label={words.overlay} value={playback.overlay} onChange={(overlay) => set({ overlay })} />
            <button
              type="button"
              class="button primary"
              disabled={session.outcome !== 'playing'}
              onClick={() => launch(game.id, { from: session.fork(), practiceSpeed: 1 })}
            >
              {words.takeOver}
            </button>
            {CABINETS.get(game.id)?.drawGhost && (
              <button type="button" class="button" onClick={() => launch(game.id, { ghost: run.id })}>
                {words.race}
              </button>
            )}
            <div class="row even">
              <button type="button" class="button" onClick={clip}>
                {words.gif}
              </button>
              <button type="button" class="button" onClick={() => saveReplay({ run, bytes })}>
                {words.save}
              </button>
            </div>
            <fieldset class="tabs jumps" aria-label={words.jumpTo}>
              {marks.map((mark) => (
                <button
                  type="button"
                  class={`button quiet ${mark.kind}`}
                  key={mark}
                  onClick={() =>
                    playback.seek(mark.tick - (mark.kind === 'death' ? LEAD_IN_SECONDS * session.ticksPerSecond : 0))
                  }
                >
                  {`${formatTime(mark.tick / session.ticksPerSecond)} ${words.mark(mark.label)}`}
                </button>
              ))}
            </fieldset>
          </div>
          {clipping && <GifDialog {...{ session, bytes }} onClose={() => setClipping(false)} />}
        </>
      )}
    </div>
  );
}
