import { controlsOf } from '../../game/controls.ts';
import type { Game } from '../../game/game.ts';
import { BUTTONS } from '../../sim/input.ts';
import type { Display } from '../display/display.ts';
import { append } from '../dom.ts';
import type { Settings } from '../settings.ts';
import { ACTIONS, type Action, START } from './bindings.ts';
import type { Controls } from './controls.ts';
import { layOutTouch, type Spot } from './touch-layout.ts';

const COLOURS: Record<string, string> = { fire: '#ff5566', bomb: '#ffaa33', focus: '#44eeff' };
const SYMBOLS: Record<string, string> = { pause: '| |', rewind: '<<' };
/** A finger this many pixels outside a control still presses it. */
const SLACK = 14;
/** Within this share of the direction pad's width from its centre, nothing is pressed. */
const NEUTRAL = 0.1;
/** Clockwise quarter turns of the arrow for up, down, left and right. */
const ARROW_TURNS = [0, 2, 3, 1];

const bitOf = (action: Action): number => 1 << ACTIONS.indexOf(action);

/** The directions of a finger `dx` and `dy` from the pad's centre. Diagonals take a third of the circle. */
function directions(dx: number, dy: number, size: number): number {
  const least = Math.max(Math.hypot(dx, dy) / 2, size * NEUTRAL);
  return +(dy < -least) | (+(dy > least) << 1) | (+(dx < -least) << 2) | (+(dx > least) << 3);
}

/** Draws a control, and returns each part that lights up with the actions that light it. */
function drawSpot(
  layer: HTMLElement,
  { action, x, y, size }: Spot,
  words: ReturnType<typeof controlsOf>,
): [HTMLElement, number][] {
  const colour = COLOURS[action] ?? '#ccccdd';
  const word = words[action as 'fire'] ?? action;
  const disc = append(
    layer,
    'div',
    `position:absolute;box-sizing:border-box;left:${x - size / 2}px;top:${y - size / 2}px;width:${size}px;height:${size}px;` +
      `border:2px solid ${colour}${action in COLOURS ? 'cc' : '44'};border-radius:50%;display:grid;place-items:center;` +
      `background:radial-gradient(${colour}11,${colour}${action in COLOURS ? '55' : '22'});color:#fff;text-align:center;` +
      `font:700 ${word.length > 7 ? 9 : 13}px system-ui,sans-serif;text-transform:uppercase`,
  );
  disc.dataset.touch = action;
  if (action !== 'steer') {
    disc.role = 'button';
    disc.ariaLabel = word;
    disc.textContent = SYMBOLS[action] ?? word;
    return [[disc, bitOf(action)]];
  }
  return ARROW_TURNS.flatMap((turns, at) => {
    const direction = BUTTONS[at]!;
    if (!words[direction]) return [];
    const arrow = append(
      disc,
      'div',
      `position:absolute;width:44px;height:44px;background:#8891b0;transform:rotate(${turns * 90}deg)translateY(-42px);` +
        'clip-path:polygon(50% 20%,85% 70%,15% 70%)',
    );
    arrow.dataset.touch = direction;
    arrow.role = 'button';
    arrow.ariaLabel = words[direction];
    return [[arrow, 1 << at]];
  });
}

/** Puts the game's buttons on the screen and feeds `controls` from every finger. */
export function addTouchControls(
  host: { readonly game: Game; readonly settings: Settings; readonly phase: string },
  display: Display,
  controls: Controls,
  signal: AbortSignal,
  rewind?: boolean,
): void {
  const { root, frame } = display;
  const inset = ['top', 'right', 'bottom', 'left'].map((edge) => `env(safe-area-inset-${edge},0px)`);
  const layer = append(root, 'div', `position:absolute;inset:${inset.join(' ')};touch-action:none`);
  const fingers = new Map<number, { spot: Spot | undefined; x: number; y: number }>();
  let spots: Spot[] = [];
  let lights: [HTMLElement, number][] = [];
  let laidOut = '';

  // Errors and menus come later in the root, and so cover the controls.
  frame.after(layer);

  const refresh = (): void => {
    if (signal.aborted) return;
    requestAnimationFrame(refresh);
    const { drag, screen } = host.game;
    const words = controlsOf(host.game);
    const { leftHanded, rotation } = host.settings;
    const shape = rotation % 180 ? screen.height / screen.width : screen.width / screen.height;
    const wanted = {
      steer: !drag && BUTTONS.slice(0, 4).some((button) => words[button]),
      buttons: BUTTONS.slice(drag ? 5 : 4).filter((button) => words[button]),
      small: rewind ? (['pause', 'rewind'] as const) : (['pause'] as const),
    };
    const needs = [layer.clientWidth, layer.clientHeight, shape, wanted, leftHanded] as const;
    if (laidOut !== JSON.stringify([needs, words])) {
      laidOut = JSON.stringify([needs, words]);
      const layout = layOutTouch(...needs);
      spots = layout.spots;
      root.style.setProperty('--touch-shape', `${layout.shape}`);
      frame.style.inset = layout.inset.map((pixels, edge) => `calc(${pixels}px + ${inset[edge]})`).join(' ');
      layer.replaceChildren();
      lights = spots.flatMap((spot) => drawSpot(layer, spot, words));
    }
    for (const [light, bit] of lights) light.style.filter = controls.held & bit ? 'brightness(2.2)' : '';
  };

  const onPointer = ({ type, pointerId, clientX, clientY }: PointerEvent): void => {
    const { left, top } = layer.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top];
    const outside = (spot: Spot): number => Math.hypot(x - spot.x, y - spot.y) - spot.size / 2;
    const [nearest] = spots.filter((spot) => outside(spot) < SLACK).sort((a, b) => outside(a) - outside(b));
    if (type === 'pointerdown') {
      fingers.set(pointerId, { spot: nearest, x, y });
      if (!nearest) controls.set(pointerId, START);
    }
    const finger = fingers.get(pointerId);
    if (!finger) return;
    if (type === 'pointerup' || type === 'pointercancel') {
      fingers.delete(pointerId);
      controls.set(pointerId, 0);
    } else if (host.game.drag && !finger.spot) {
      // The first finger down steers, so that a resting palm does not.
      if ([...fingers.values()].find(({ spot }) => !spot) === finger) dragBy(x - finger.x, y - finger.y);
      Object.assign(finger, { x, y });
    } else {
      // A thumb that strays off the direction pad goes on steering, and one that slides never pauses.
      const slid = nearest?.action === 'pause' && type !== 'pointerdown' ? undefined : nearest;
      const spot = slid ?? (finger.spot?.action === 'steer' ? finger.spot : undefined);
      finger.spot = spot ?? finger.spot;
      if (spot?.action === 'steer') controls.set(pointerId, directions(x - spot.x, y - spot.y, spot.size));
      else controls.set(pointerId, spot ? bitOf(spot.action) : 0);
    }
  };

  const dragBy = (dx: number, dy: number): void => {
    if (host.phase !== 'playing') return;
    const { rotation, touchSensitivity } = host.settings;
    const moved = new DOMMatrix()
      .rotate(-rotation)
      .scale(touchSensitivity / display.scale)
      .transformPoint({ x: dx, y: dy });
    controls.drag.x += moved.x;
    controls.drag.y += moved.y;
  };

  layer.onpointerdown = onPointer;
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
    addEventListener(type, onPointer, { signal });
  // Safari zooms on a double tap and shows a magnifier on a long one, whatever `touch-action` says.
  for (const type of ['touchstart', 'contextmenu']) layer.addEventListener(type, (event) => event.preventDefault());
  refresh();
}
