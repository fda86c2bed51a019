import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp, type Point } from 'tamaya';
import { TUNING } from '../../../games/cavern/content/tuning.ts';
import { type Course, layOut } from '../../../games/cavern/stage/course.ts';
import { FIELD_TOP, ROWS, type Stage, TILE } from '../../../games/cavern/stage/stage.ts';
import { putBitmap } from '../bench/pixels.tsx';
import { arrowOf, cellsBetween, fractionOf, isErasing, type Stroke, useStrokes } from '../bench/strokes.ts';
import { useSize } from '../bench/use-size.ts';
import { Cells } from './cells.ts';
import type { Check } from './check.tsx';
import { drawStretch, FIELD_HEIGHT } from './draw.ts';
import { Marks } from './marks.tsx';
import { Minimap } from './minimap.tsx';
import { applyTool, type Kit } from './tools.tsx';
import { useCavernWords } from './words.ts';

interface MapProps {
  stage: Stage;
  course: Course;
  kit: Kit;
  check: Check;
  /** A world x to bring into view, each time this is a new object, and perhaps a row to point at there. */
  focus: { x: number; row?: number };
  /** The text is unreadable, so the picture is of an older one and must not be painted on. */
  isLocked: boolean;
  onPaint(stage: Stage, x: number): void;
  onPlay(from: Point): void;
}

/** How far a changed cell can alter the picture: the widest brush, its slopes, an object, and the rock's shading. */
const REDRAWN_PIXELS = 64;
/** A tall, narrow window still shows this much of the stage. */
const LEAST_VIEW_PIXELS = 240;

/** The stage in the game's own art, to paint on, above its minimap. */
export function StageMap({ stage, course, kit, check, focus, isLocked, onPaint, onPlay }: MapProps): VNode {
  const words = useCavernWords();
  const room = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(room);
  const zoom = Math.min(size.height / FIELD_HEIGHT, size.width / LEAST_VIEW_PIXELS);
  const width = Math.min(Math.floor(size.width / zoom), course.width);
  const [scroll, setScroll] = useState(0);
  const [pointed, setPointed] = useState<Point>();
  const within = (x: number): number => clamp(Math.round(x), 0, course.width - width);
  const left = within(scroll);
  const scrollBy = (pixels: number): void => setScroll((present) => within(within(present) + pixels));
  const view = useRef({ left, width });
  view.current = { left, width };
  /** The course as the stroke in progress has left it. The text gets a stroke when it ends. */
  const wet = useRef<Course | undefined>(undefined);

  const redraw = (from = -Infinity, to = Infinity): void => {
    const { left, width } = view.current;
    const [start, end] = [Math.max(from, left), Math.min(to, left + width)];
    if (end > start) putBitmap(canvas.current!, drawStretch(wet.current ?? course, start, end - start), start - left);
  };
  useLayoutEffect(() => redraw(), [course, left, width]);
  useLayoutEffect(() => {
    if (focus.x < left || focus.x >= left + width) setScroll(focus.x - width / 3);
    setPointed(focus.row === undefined ? undefined : { x: focus.x / TILE, y: focus.row });
  }, [focus]);

  const cellOf = (event: PointerEvent): Point => {
    const { x, y } = fractionOf(canvas.current!, event);
    const column = Math.floor((view.current.left + clamp(x, 0, 0.999) * width) / TILE);
    return { x: column, y: clamp(Math.floor(y * ROWS), 0, ROWS - 1) };
  };
  const paint = (start: PointerEvent): Stroke => {
    const cells = new Cells(stage);
    const used: Kit = isErasing(start) ? { ...kit, tool: 'eraser' } : kit;
    let last: Point | undefined;
    return {
      move(event) {
        const at = cellOf(event);
        const from = last ?? at;
        if (last?.x === at.x && last.y === at.y) return;
        for (const cell of cellsBetween(from, at)) applyTool(cells, cell, used);
        last = at;
        wet.current = layOut(cells.stage, TUNING);
        if (used.tool === 'S') redraw();
        else redraw(Math.min(from.x, at.x) * TILE - REDRAWN_PIXELS, Math.max(from.x, at.x) * TILE + REDRAWN_PIXELS);
      },
      end() {
        wet.current = undefined;
        onPaint(cells.stage, last!.x * TILE);
      },
      cancel() {
        wet.current = undefined;
        redraw();
      },
    };
  };
  const strokes = useStrokes(
    (start, isSecondFinger) => {
      if (kit.tool === 'hand' || isLocked || isSecondFinger || start.button === 1) {
        return { move: ({ clientX }) => setScroll(left + (start.clientX - clientX) / zoom) };
      }
      if (kit.tool !== 'playHere') return paint(start);
      const { x, y } = cellOf(start);
      return { move() {}, end: () => onPlay({ x: (x + 0.5) * TILE, y: FIELD_TOP + (y + 0.5) * TILE }) };
    },
    (event) => setPointed(cellOf(event)),
  );
  const onWheel = (event: WheelEvent): void => {
    if (event.ctrlKey) return;
    event.preventDefault();
    scrollBy((event.deltaX + event.deltaY) / zoom);
  };
  return (
    <>
      <div class="work-map" ref={room} data-locked={isLocked || undefined}>
        <div
          role="application"
          aria-label={words.map}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it
          tabIndex={0}
          data-tool={kit.tool}
          style={{ width: `${width * zoom}px`, height: `${FIELD_HEIGHT * zoom}px` }}
          {...strokes}
          onPointerLeave={() => setPointed(undefined)}
          onWheel={onWheel}
          onKeyDown={(event) => scrollBy((arrowOf(event)?.x ?? 0) * 8 * TILE)}
          onContextMenu={(event) => event.preventDefault()}
        >
          <canvas ref={canvas} class="work-pixels" width={width} height={FIELD_HEIGHT} />
          <Marks {...{ stage, course, left, width, kit, check, pointed }} />
        </div>
      </div>
      <Minimap {...{ course, left, width, check }} onScroll={setScroll} />
    </>
  );
}
