import { useRef } from 'preact/hooks';
import type { Point } from 'tamaya';

/** One drag of a mouse, pen or finger. */
export interface Stroke {
  move(event: PointerEvent): void;
  end?(): void;
  /** A second finger came down, or the browser took the pointer away. */
  cancel?(): void;
}

type Handlers = Record<`onPointer${'Down' | 'Move' | 'Up' | 'Cancel'}`, (event: PointerEvent) => void>;

/** Handlers that turn pointer events into strokes. `begin` is told when a second finger has cut one short. */
export function useStrokes(
  begin: (event: PointerEvent, isSecondFinger: boolean) => Stroke | undefined,
  hover?: (event: PointerEvent) => void,
): Handlers {
  const active = useRef<{ stroke: Stroke | undefined; id: number; type: string } | undefined>(undefined);
  const finish = (how: 'end' | 'cancel') => (event: PointerEvent) => {
    if (active.current?.id !== event.pointerId) return;
    active.current.stroke?.[how]?.();
    active.current = undefined;
  };
  return {
    onPointerDown(event) {
      const earlier = active.current;
      // The hand that holds a pen rests on the screen.
      if (earlier?.type === 'pen' && event.pointerType === 'touch') return;
      earlier?.stroke?.cancel?.();
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const stroke = begin(event, earlier?.type === 'touch' && event.pointerType === 'touch');
      active.current = { stroke, id: event.pointerId, type: event.pointerType };
      stroke?.move(event);
    },
    onPointerMove(event) {
      hover?.(event);
      if (active.current?.id === event.pointerId) active.current.stroke?.move(event);
    },
    onPointerUp: finish('end'),
    onPointerCancel: finish('cancel'),
  };
}

/** The right button, or the blunt end of a pen. */
export const isErasing = ({ button }: PointerEvent): boolean => button === 2 || button === 5;

/** Where a pointer is over an element, from 0 to 1 each way. */
export function fractionOf(element: Element, { clientX, clientY }: PointerEvent): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: (clientX - left) / width, y: (clientY - top) / height };
}

/** The cells from one to another with no gaps, both included, since a quick stroke reports few positions. */
export function cellsBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / (steps || 1)),
    y: Math.round(from.y + ((to.y - from.y) * step) / (steps || 1)),
  }));
}

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The direction of an arrow key, which then does not scroll the page. */
export function arrowOf(event: KeyboardEvent): Point | undefined {
  const arrow = event.altKey ? undefined : ARROWS[event.key];
  if (arrow) event.preventDefault();
  return arrow;
}
