import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { type Bitmap, clamp, type Point, toPixel } from 'tamaya';
import { Pixels } from '../bench/pixels.tsx';
import { arrowOf, cellsBetween, fractionOf, isErasing, useStrokes } from '../bench/strokes.ts';
import { useSize } from '../bench/use-size.ts';
import { boxBetween, inked, reframed, region, unfolded } from './pens.ts';
import { CLEAR, type Drawing, type Grid } from './sheet.ts';
import { useSpriteWords } from './words.ts';

/** The tool in hand, and how it is set. */
export interface Kit {
  tool: 'pencil' | 'eraser' | 'fill' | 'line' | 'box' | 'picker' | 'hand';
  ink: string;
  mirror: boolean;
  onion: boolean;
}

interface BoardProps {
  drawing: Drawing;
  frame: number;
  kit: Kit;
  onDraw(grid: Grid): void;
  onPick(ink: string): void;
}

/** Below this many screen pixels to a pixel, a grid would hide the picture. */
const LEAST_GRID_ZOOM = 8;

function bitmapOf(grid: Grid, { sprite: { width, height }, colours }: Drawing): Bitmap {
  return {
    width,
    height,
    pixels: Int32Array.from(unfolded(grid, width).flat(), (ink) => toPixel(colours[ink] ?? 'transparent')),
  };
}

/** One frame, enlarged to draw on. With the keyboard, the arrows move a cursor and Space or Enter uses the tool. */
export function Board({ drawing, frame, kit, onDraw, onPick }: BoardProps): VNode {
  const room = useRef<HTMLDivElement>(null);
  const paper = useRef<HTMLDivElement>(null);
  const size = useSize(room);
  const [wet, setWet] = useState<Grid>();
  const [pointed, setPointed] = useState<Point>();
  const { width, height, frames } = drawing.sprite;
  const grid = drawing.frames[frame]!;
  const fitted = Math.min(size.width / width, size.height / height);
  const zoom = Math.floor(fitted) || fitted;
  const bitmap = useMemo(() => (wet ? bitmapOf(wet, drawing) : frames[frame]!), [wet, drawing, frame]);

  /** What the frame becomes when a tool is taken along a trail of pixels. */
  const drawn = (tool: Kit['tool'], trail: readonly Point[]): Grid => {
    const [from, to] = [trail[0]!, trail.at(-1)!];
    const ink = (pixels: readonly Point[]): Grid =>
      inked(grid, width, pixels, tool === 'eraser' ? CLEAR : kit.ink, kit.mirror);
    if (tool === 'hand') return reframed(grid, grid[0]!.length, height, { x: to.x - from.x, y: to.y - from.y });
    if (tool === 'fill') return ink(region(unfolded(grid, width), from));
    return ink(tool === 'line' ? cellsBetween(from, to) : tool === 'box' ? boxBetween(from, to) : trail);
  };
  const pick = ({ x, y }: Point): void => onPick(unfolded(grid, width)[y]?.[x] ?? CLEAR);
  const pixelOf = (event: PointerEvent): Point => {
    const { x, y } = fractionOf(paper.current!, event);
    return { x: Math.floor(x * width), y: Math.floor(y * height) };
  };
  const strokes = useStrokes(
    (start, isSecondFinger) => {
      const tool = isErasing(start) ? 'eraser' : start.altKey ? 'picker' : kit.tool;
      const trail = [pixelOf(start)];
      if (isSecondFinger) return undefined;
      if (tool === 'picker') return { move: (event) => pick(pixelOf(event)) };
      return {
        move(event) {
          trail.push(...cellsBetween(trail.at(-1)!, pixelOf(event)).slice(1));
          setWet(drawn(tool, trail));
        },
        end() {
          onDraw(drawn(tool, trail));
          setWet(undefined);
        },
        cancel: () => setWet(undefined),
      };
    },
    (event) => setPointed(pixelOf(event)),
  );
  const onKeyDown = (event: KeyboardEvent): void => {
    const at = pointed ?? { x: width >> 1, y: height >> 1 };
    const arrow = arrowOf(event);
    if (arrow) setPointed({ x: clamp(at.x + arrow.x, 0, width - 1), y: clamp(at.y + arrow.y, 0, height - 1) });
    if (event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    if (kit.tool === 'picker') pick(at);
    else onDraw(drawn(kit.tool, [at]));
  };
  return (
    <div class="work-board" ref={room}>
      <div
        ref={paper}
        role="application"
        aria-label={useSpriteWords().board}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it can be drawn on with the keyboard
        tabIndex={0}
        data-grid={zoom >= LEAST_GRID_ZOOM || undefined}
        data-mirror={kit.mirror || grid[0]!.length < width || undefined}
        style={{ width: `${width * zoom}px`, height: `${height * zoom}px`, '--pixel': `${zoom}px` }}
        {...strokes}
        onPointerLeave={() => setPointed(undefined)}
        onKeyDown={onKeyDown}
        onContextMenu={(event) => event.preventDefault()}
      >
        {kit.onion && frames.length > 1 && (
          <span class="work-onion">
            <Pixels bitmap={frames.at(frame - 1)!} />
          </span>
        )}
        <Pixels bitmap={bitmap} />
        {pointed && <i style={{ left: `${pointed.x * zoom}px`, top: `${pointed.y * zoom}px` }} />}
      </div>
    </div>
  );
}
