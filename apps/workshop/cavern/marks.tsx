import type { VNode } from 'preact';
import type { Point } from 'tamaya';
import type { Course } from '../../../games/cavern/stage/course.ts';
import { FIELD_BOTTOM, FIELD_TOP, type Stage, TILE } from '../../../games/cavern/stage/stage.ts';
import { dab, restingPlace } from './brushes.ts';
import { Cells } from './cells.ts';
import type { Check } from './check.tsx';
import { FIELD_HEIGHT } from './draw.ts';
import { isObjectTool, type Kit } from './tools.tsx';

interface MarksProps {
  stage: Stage;
  course: Course;
  left: number;
  width: number;
  kit: Kit;
  check: Check;
  /** The cell under the pointer or the text cursor. */
  pointed: Point | undefined;
}

/** Where a world x is on the map, since the last section repeats. */
export function onMap({ width, sections }: Course, x: number): number {
  const last = sections.at(-1)!;
  return x < width ? x : last.x + ((x - last.x) % last.width);
}

/** An SVG path through points, which breaks wherever they go back to the start of the last section. */
export function pathThrough(points: readonly Point[]): string {
  return points
    .map(({ x, y }, index) => `${Math.abs(x - (points[index - 1]?.x ?? Infinity)) < 4 * TILE ? 'L' : 'M'}${x} ${y}`)
    .join('');
}

const square = ({ x, y }: Point, side = 1): string =>
  `M${x * TILE} ${FIELD_TOP + (y + 1) * TILE}h${side * TILE}v${-side * TILE}h${-side * TILE}z`;

/** The cells that the tool would change. */
function reach({ stage, kit: { tool, size } }: MarksProps, at: Point): string {
  if (!isObjectTool(tool))
    return dab(at, tool === 'brush' || tool === 'eraser' ? size : 1)
      .map((cell) => square(cell))
      .join('');
  const rest = restingPlace(new Cells(stage), at);
  return square(at) + (rest ? square(rest, 2) : '');
}

/** What lies over the map: where sections begin, the autopilot's route, and the tool's reach. */
export function Marks(props: MarksProps): VNode {
  const { course, left, width, check, pointed } = props;
  const isNear = (x: number): boolean => x > left - width && x < left + 2 * width;
  const route = check.route.map(({ x, y }) => ({ x: onMap(course, x), y }));
  const end = route.at(-1);
  return (
    <svg class="work-marks" viewBox={`${left} ${FIELD_TOP} ${width} ${FIELD_HEIGHT}`} aria-hidden="true">
      {course.sections.map(
        ({ x, title }, index) =>
          isNear(x) && (
            <g key={x}>
              {index > 0 && <path class="border" d={`M${x} ${FIELD_TOP}V${FIELD_BOTTOM}`} />}
              <text x={x + 4} y={FIELD_TOP + 11}>
                {index + 1} {title}
              </text>
            </g>
          ),
      )}
      {end && (
        <g class="route" opacity={check.isStale ? 0.4 : 1}>
          <path d={pathThrough(route.filter(({ x }) => isNear(x)))} />
          {check.report?.verdict !== 'cleared' && (
            <path class="stuck" d={`M${end.x - 6} ${end.y - 6}l12 12m0-12l-12 12`} />
          )}
        </g>
      )}
      {pointed && <path class="reach" d={reach(props, pointed)} />}
    </svg>
  );
}
