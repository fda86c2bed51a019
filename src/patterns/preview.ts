import type { Game } from '../game/game.ts';
import { drawBullets } from '../gfx/bullets/draw-bullets.ts';
import type { Gfx } from '../gfx/gfx.ts';
import type { BulletStyles } from '../kit/bullets/style.ts';
import type { Circle } from '../kit/shapes.ts';
import { clamp, type Point } from '../sim/maths.ts';
import { compilePattern, type PatternSource, type Patterns } from './compiler/compile.ts';
import { previewStyles } from './preview-styles.ts';
import { Barrage } from './runner/barrage.ts';
import type { Emitter } from './runner/emitter.ts';
import { EMITTER_START, TARGET_START } from './trace.ts';

/** The content of `patternPreview`. */
export interface PreviewSource {
  pattern: PatternSource;
  /** What errors call the pattern. */
  name?: string;
  /** 0.5 unless given. */
  rank?: number;
  /** Where the target starts. */
  target?: Point;
  /** Unless this is true, a pattern that ends starts again after a rest. */
  once?: boolean;
  /** A game's own styles. Without them, each label gets a look of its own. */
  styles?: BulletStyles;
}

interface PreviewContent extends Required<Omit<PreviewSource, 'pattern' | 'name'>> {
  patterns: Patterns;
}

interface PreviewState {
  bullets: Barrage;
  emitter: Emitter;
  player: Circle;
  /** Ticks since the emitter ended. */
  rested: number;
  /** Whether a bullet touches the target now. */
  touched: boolean;
}

const WIDTH = 240;
const HEIGHT = 320;
const GRID_PIXELS = 40;
/** Wide enough for bullets that leave the screen and come back. */
const AREA = { x: WIDTH / 2, y: HEIGHT / 2, width: WIDTH * 2, height: HEIGHT + WIDTH };
const REST_TICKS = 90;
const PIXELS_PER_TICK = 2;

function startEmitter(bullets: Barrage, { rank, styles }: PreviewContent): Emitter {
  // Labels such as "1" come first among an object's keys, so the unlabelled style is asked for by name.
  return bullets.emitter('pattern', EMITTER_START, { rank, style: '' in styles ? '' : undefined });
}

function drawDart(gfx: Gfx, { x, y }: Point, forwards: number, colour: string): void {
  const nose = { x, y: y + 8 * forwards };
  const tail = { x, y: y - 3 * forwards };
  for (const wing of [-7, 7]) gfx.polygon([nose, { x: x + wing, y: y - 6 * forwards }, tail], colour);
}

/**
 * One pattern as a game that never ends, so that a `Session` can scrub, film and replay it. Give a `PreviewSource` as
 * the content. The target is steered like a ship and cannot be hurt.
 */
export const patternPreview: Game<PreviewState, PreviewSource, PreviewContent> = {
  id: 'pattern',
  screen: { width: WIDTH, height: HEIGHT },
  background: '#0c0a1a',
  controls: { up: 'up', down: 'down', left: 'left', right: 'right', focus: 'slow' },
  drag: true,
  content: { pattern: '<bulletml/>' },
  prepare({ pattern: source, name, rank = 0.5, target = TARGET_START, once = false, styles }) {
    const pattern = compilePattern(source, name);
    return { patterns: { pattern }, rank, target, once, styles: styles ?? previewStyles(pattern.labels) };
  },
  create({ content }) {
    const bullets = new Barrage(content.styles, content.patterns);
    const player = { ...content.target, radius: 2 };
    return { bullets, emitter: startEmitter(bullets, content), player, rested: 0, touched: false };
  },
  step(state, { pad, random, content }) {
    const { bullets, player } = state;
    const speed = pad.focus ? PIXELS_PER_TICK / 2 : PIXELS_PER_TICK;
    player.x = clamp(player.x + pad.x * speed + pad.dragX, 0, WIDTH);
    player.y = clamp(player.y + pad.y * speed + pad.dragY, 0, HEIGHT);
    state.rested = state.emitter.status === 'running' ? 0 : state.rested + 1;
    if (!content.once && state.rested > REST_TICKS) state.emitter = startEmitter(bullets, content);
    bullets.step({ targets: [player], random, area: AREA }, [state.emitter]);
    state.touched = bullets.hits(player) > 0;
  },
  draw({ bullets, emitter, player, touched }, gfx) {
    for (let x = GRID_PIXELS; x < WIDTH; x += GRID_PIXELS) gfx.rect(x, 0, 1, HEIGHT, '#17142c');
    for (let y = GRID_PIXELS; y < HEIGHT; y += GRID_PIXELS) gfx.rect(0, y, WIDTH, 1, '#17142c');
    if (emitter.status !== 'vanished') drawDart(gfx, emitter, 1, '#8d86b8');
    drawDart(gfx, player, -1, touched ? 'red' : '#4fd98a');
    gfx.circle(player, 'white');
    drawBullets(gfx, bullets);
  },
};
