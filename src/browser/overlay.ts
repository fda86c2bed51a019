import type { Game } from '../game/game.ts';
import { GLYPH_ADVANCE, LINE_HEIGHT } from '../gfx/font.ts';
import type { Gfx } from '../gfx/gfx.ts';
import type { Shape } from '../kit/shapes.ts';
import { type Input, toPad } from '../sim/input.ts';
import type { Session } from '../sim/session.ts';

const SHOWN = { left: 'L', up: 'U', right: 'R', down: 'D', fire: 'FIRE', bomb: 'BOMB', focus: 'FOCUS' } as const;
const MEASURING_MS = 500;
const OUTLINE = 'lime';

/** The held buttons as one line, with `_` for each that is not held. */
export function heldInputs(bits: Input): string {
  const pad = toPad(bits);
  return Object.entries(SHOWN)
    .map(([button, word]) => (pad[button as keyof typeof SHOWN] ? word : '_'))
    .join(' ');
}

/** Every circle and box in a tree of plain data. */
function shapesIn(value: unknown, found: Shape[] = []): Shape[] {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return found;
  // A pool is known by its method, because importing its class would add it to every game's bundle.
  const circles: Shape[] = 'circles' in value && typeof value.circles === 'function' ? value.circles() : [];
  for (const circle of circles) found.push(circle);
  const has = (...fields: string[]): boolean => fields.every((field) => Number.isFinite(Reflect.get(value, field)));
  if (has('x', 'y', 'radius') || has('x', 'y', 'width', 'height')) found.push(value as Shape);
  for (const field of Object.values(value)) shapesIn(field, found);
  return found;
}

function outline(gfx: Gfx, shape: Shape): void {
  if ('radius' in shape) {
    gfx.ring(shape, OUTLINE);
    return;
  }
  const { width, height } = shape;
  const [left, top] = [shape.x - width / 2, shape.y - height / 2];
  for (const y of [top, top + height - 1]) gfx.rect(left, y, width, 1, OUTLINE);
  for (const x of [left, left + width - 1]) gfx.rect(x, top, 1, height, OUTLINE);
}

/** Returns a function that draws the debug overlay. It measures the frame rate by how often it is called. */
export function createOverlay(): (gfx: Gfx, host: { game: Game; session: Session }) => void {
  let since = performance.now();
  let frames = 0;
  let rate = '--';
  return (gfx, { game, session }) => {
    const elapsed = performance.now() - since;
    frames++;
    if (elapsed >= MEASURING_MS) {
      rate = ((frames * 1000) / elapsed).toFixed(0);
      since += elapsed;
      frames = 0;
    }
    gfx.hud();
    for (const shape of game.hitboxes?.(session.state, session.content) ?? shapesIn(session.state)) outline(gfx, shape);
    const players = session.inputs.slice(0, Number(session.options.players ?? 1));
    [`${rate} FPS  TICK ${session.tick}`, ...players.map(heldInputs)].forEach((line, row, { length }) => {
      const top = gfx.height - (length - row) * LINE_HEIGHT;
      gfx.rect(0, top, line.length * GLYPH_ADVANCE + 3, LINE_HEIGHT, 'black', 0.6);
      gfx.text(line, { x: 2, y: top + 1 }, { colour: OUTLINE });
    });
  };
}
