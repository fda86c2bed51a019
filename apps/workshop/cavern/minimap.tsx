import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { type Bitmap, toPixel } from 'tamaya';
import { PALETTE_COLOURS } from '../../../games/cavern/content/palettes.ts';
import { type Course, sectionAt } from '../../../games/cavern/stage/course.ts';
import { FIELD_TOP, type ObjectKind, ROWS, TILE } from '../../../games/cavern/stage/stage.ts';
import { FIRST_ROW, terrainAt } from '../../../games/cavern/stage/terrain.ts';
import { Pixels } from '../bench/pixels.tsx';
import { fractionOf, useStrokes } from '../bench/strokes.ts';
import type { Check } from './check.tsx';
import { onMap, pathThrough } from './marks.tsx';
import { useCavernWords } from './words.ts';

const MAX_COLUMNS = 2048;
const DOTS: Readonly<Record<ObjectKind, string>> = { rocket: 'white', tank: 'yellow', mystery: 'cyan', base: 'red' };

function overview(course: Course): Bitmap {
  const width = Math.min(course.width / TILE, MAX_COLUMNS);
  const pixels = new Int32Array(width * ROWS);
  for (let across = 0; across < width; across++) {
    const x = (across * course.width) / width;
    const { air, badge } = PALETTE_COLOURS[course.sections[sectionAt(course, x)]!.palette];
    const [open, solid] = [toPixel(air), toPixel(badge)];
    for (let row = 0; row < ROWS; row++) {
      pixels[row * width + across] = terrainAt(course.terrain, Math.floor(x / TILE), FIRST_ROW + row) ? solid : open;
    }
  }
  for (const { kind, x, y } of course.objects) {
    const at = ((y - FIELD_TOP) / TILE) * width + Math.floor(((x - TILE) * width) / course.width);
    pixels[at] = pixels[at - width] = toPixel(DOTS[kind]);
  }
  return { width, height: ROWS, pixels };
}

interface MinimapProps {
  course: Course;
  /** The stretch that the map shows. */
  left: number;
  width: number;
  check: Check;
  onScroll(left: number): void;
}

/** The whole stage, to drag along. Under it is the autopilot's fuel at each point. */
export function Minimap({ course, left, width, check, onScroll }: MinimapProps): VNode {
  const words = useCavernWords();
  const strip = useRef<HTMLDivElement>(null);
  const bitmap = useMemo(() => overview(course), [course]);
  const fuel = useMemo(
    () => pathThrough(check.route.map(({ x, fuel }) => ({ x: onMap(course, x), y: 1 - fuel }))),
    [check.route, course.width],
  );
  const strokes = useStrokes(() => ({
    move: (event) => onScroll(fractionOf(strip.current!, event).x * course.width - width / 2),
  }));
  const share = (pixels: number): string => `${(100 * pixels) / course.width}%`;
  return (
    <div class="work-minimap" ref={strip} {...strokes}>
      <Pixels bitmap={bitmap} />
      {fuel && (
        <div class="work-fuel" data-stale={check.isStale || undefined}>
          <svg viewBox={`0 0 ${course.width} 1`} preserveAspectRatio="none" role="img" aria-label={words.fuel}>
            <path d={fuel} />
          </svg>
          <small aria-hidden="true">{words.fuel}</small>
        </div>
      )}
      <i style={{ left: share(left), width: share(width) }} />
    </div>
  );
}
