import { actionsOf, defaultBindings, PAUSE } from './bindings.ts';
import { isCapturing } from './rebind.ts';
import { watchPads } from './watch-pads.ts';

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
type Direction = keyof typeof STEPS;

const FOCUSABLE = 'a[href],button,input,select,summary,[tabindex="0"]';
const DEAD_ZONE = 0.6;
const REPEAT_AFTER_MS = 400;
const REPEAT_EVERY_MS = 90;
/** Something straight ahead wins over something nearer that is off to one side. */
const SIDEWAYS_COST = 3;
/** Left and right keep to their row while there is more of it. In pixels, and wider than any screen. */
const ROW_CHANGE_COST = 1e4;

function focused(container: HTMLElement): HTMLElement | undefined {
  const active = (container.getRootNode() as Document | ShadowRoot).activeElement as HTMLElement | null;
  return active && active !== container && container.contains(active) ? active : undefined;
}

/** Moves a slider or a list by one step, and says whether the element was one. */
function adjust(element: HTMLElement | undefined, by: number): boolean {
  if (element instanceof HTMLSelectElement) {
    element.selectedIndex = (element.selectedIndex + by + element.length) % element.length;
  } else if (element instanceof HTMLInputElement && element.type === 'range') element.stepUp(by);
  else return false;
  for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

function move(container: HTMLElement, direction: Direction): void {
  const [dx, dy] = STEPS[direction];
  const current = focused(container);
  if (dx && adjust(current, dx)) return;
  const others = [...container.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (other) => other !== current && other.offsetWidth > 0 && !other.matches(':disabled') && !other.closest('[inert]'),
  );
  const from = current?.getBoundingClientRect();
  const cost = (other: HTMLElement): number => {
    if (!from) return 0;
    const to = other.getBoundingClientRect();
    const gapX = Math.max(to.left - from.right, from.left - to.right);
    const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
    const [ahead, aside] = dx ? [gapX, gapY] : [gapY, gapX];
    const isThatWay = (to.x - from.x) * dx + (to.y - from.y) * dy > 0 && ahead > -2;
    if (!isThatWay) return Infinity;
    // Up and down visit every row, however it is aligned.
    return aside < 0 ? ahead : ahead + (dx ? ROW_CHANGE_COST + aside * SIDEWAYS_COST : aside * 0.05);
  };
  const costs = others.map(cost);
  const least = Math.min(...costs);
  if (least < Infinity) others[costs.indexOf(least)]!.focus();
  else if (dy) others.at(dy > 0 ? 0 : -1)?.focus();
}

/**
 * Lets pads and the arrow keys work the HTML controls in `container`, until `signal` aborts. Directions move the focus
 * or adjust a slider or list, A presses, and B or Start calls `back`.
 */
export function navigateMenu(container: HTMLElement, signal: AbortSignal, back?: () => void): void {
  const [standard] = defaultBindings();
  const directionOf = (control: string): Direction | undefined =>
    (Object.keys(STEPS) as Direction[]).find((name) => standard[name].includes(control));
  let repeat: ReturnType<typeof setTimeout> | undefined;
  const hold = (direction: Direction, wait: number): void => {
    move(container, direction);
    if (!signal.aborted) repeat = setTimeout(hold, wait, direction, REPEAT_EVERY_MS);
  };

  signal.addEventListener('abort', () => clearTimeout(repeat));
  watchPads(signal, DEAD_ZONE, (control, down) => {
    clearTimeout(repeat);
    if (!down || isCapturing()) return;
    const direction = directionOf(control);
    const current = focused(container);
    if (direction) hold(direction, REPEAT_AFTER_MS);
    else if (control === 'Pad1' || actionsOf(standard, control) & PAUSE) back?.();
    else if (control === 'Pad0' && !current) move(container, 'down');
    else if (control === 'Pad0' && !(current instanceof HTMLSelectElement && adjust(current, 1))) current?.click();
  });
  const onKey = (event: KeyboardEvent): void => {
    const direction = event.key.replace('Arrow', '').toLowerCase();
    const isTyping = (event.target as Element).matches(':read-write,[role=application]');
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    if (!Object.hasOwn(STEPS, direction) || isTyping || isShortcut || event.defaultPrevented) return;
    event.preventDefault();
    move(container, direction as Direction);
  };
  container.addEventListener('keydown', onKey, { signal });
}
