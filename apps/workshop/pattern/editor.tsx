import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { clamp, type Point } from 'tamaya';
import { compilePattern } from 'tamaya/patterns';
import { patternPreview } from '../../../src/patterns/preview.ts';
import { TARGET_START } from '../../../src/patterns/trace.ts';
import type { Project } from '../../arcade/saves/projects.ts';
import { useWatched } from '../../arcade/shell/watched.ts';
import { Bench } from '../bench/bench.tsx';
import { Command } from '../bench/command.tsx';
import { Glyph } from '../bench/glyph.tsx';
import { arrowOf, fractionOf, useStrokes } from '../bench/strokes.ts';
import { useReading } from '../bench/use-reading.ts';
import { Reel } from '../reel/reel.ts';
import { Viewer } from '../reel/viewer.tsx';
import { useDraft } from '../text/draft.ts';
import { dodge, PATTERN_TICKS, withTrails } from './games.ts';
import { bulletml } from './language.ts';
import { usePatternWords } from './words.ts';

const { width, height } = patternPreview.screen;
/** Far enough in that the first picture has bullets in it. */
const FIRST_TICK = 90;
const NUDGE_PIXELS = 8;

function Target({ at, onMove }: { at: Point; onMove(to: Point): void }): VNode {
  const area = useRef<HTMLDivElement>(null);
  const moveTo = (x: number, y: number): void =>
    onMove({ x: clamp(Math.round(x), 0, width), y: clamp(Math.round(y), 0, height) });
  const strokes = useStrokes(() => ({
    move(event) {
      const { x, y } = fractionOf(area.current!, event);
      moveTo(x * width, y * height);
    },
  }));
  const nudge = (event: KeyboardEvent): void => {
    const arrow = arrowOf(event);
    if (arrow) moveTo(at.x + arrow.x * NUDGE_PIXELS, at.y + arrow.y * NUDGE_PIXELS);
  };
  const place = { left: `${(100 * at.x) / width}%`, top: `${(100 * at.y) / height}%` };
  return (
    <div class="work-aim" ref={area} {...strokes}>
      <button type="button" aria-label={usePatternWords().target} style={place} onKeyDown={nudge} />
    </div>
  );
}

export default function PatternEditor({ project }: { project: Project }): VNode {
  const words = usePatternWords();
  const draft = useDraft(project, bulletml);
  const { text, rank = 0.5 } = draft.project.value;
  const [target, setTarget] = useState<Point>(TARGET_START);
  const [trails, setTrails] = useState(true);
  const showsTrails = useRef(trails);
  showsTrails.current = trails;
  const [reel] = useState(
    () =>
      new Reel(
        withTrails(() => showsTrails.current),
        FIRST_TICK,
      ),
  );
  // The text is checked apart from the scene, so that the last good pattern still answers to the rank and the target.
  const { value: sound, fault } = useReading(draft, (text) => ({ text, warnings: compilePattern(text).warnings }));
  const session = useMemo(
    () => sound && reel.load({ pattern: sound.text, rank, target }, () => PATTERN_TICKS),
    [sound, rank, target],
  );
  const runaway = useWatched(reel.fault);
  const toggleTrails = (): void => {
    setTrails(!trails);
    reel.seek(reel.tick);
  };
  return (
    <Bench
      draft={draft}
      fault={fault ?? runaway}
      warnings={sound?.warnings}
      hint={words.hint}
      playable={() => ({ game: dodge, content: { pattern: text, rank } })}
    >
      {session && (
        <Viewer
          reel={reel}
          session={session}
          length={PATTERN_TICKS}
          readout={({ state }) => words.bullets(state.bullets.count)}
          overlay={<Target at={target} onMove={setTarget} />}
        >
          <label class="work-slider">
            <span>
              {words.rank} <b>{rank.toFixed(2)}</b>
            </span>
            <input
              type="range"
              max={1}
              step={0.01}
              value={rank}
              onInput={({ currentTarget }) => draft.project.change({ rank: currentTarget.valueAsNumber })}
            />
          </label>
          <Command label={words.trails} keys="T" worded pressed={trails} run={toggleTrails}>
            <Glyph name="trails" />
          </Command>
        </Viewer>
      )}
    </Bench>
  );
}
