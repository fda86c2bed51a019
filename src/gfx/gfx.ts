import type { Box, Circle } from '../kit/shapes.ts';
import type { Point } from '../sim/maths.ts';
import { unknownName } from '../sim/unknown-name.ts';
import { type Pose, posed } from './bitmap.ts';
import { type Colour, fade, type Pixel, toPixel, WHITE } from './colour.ts';
import { DrawList } from './draw-list.ts';
import { GLYPH_ADVANCE, glyph, LINE_HEIGHT } from './font.ts';
import { frameAt, type Sprite } from './sprite.ts';

/** How to draw a sprite. */
export interface SpriteStyle extends Pose {
  /** Shows this frame, counting from 0, in place of the animation. */
  frame?: number;
  /** Ticks into the animation. The game's own time unless given. */
  age?: number;
  /** From 0 (invisible) to 1. */
  alpha?: number;
  /** Multiplies the sprite's colours. */
  tint?: Colour;
  /** Which point of the sprite goes at the position. `centre` unless given. */
  anchor?: 'centre' | 'topLeft';
}

/** How to draw text. */
export interface TextStyle {
  /** `white` unless given. */
  colour?: Colour;
  /** Which part of each line goes at x. `left` unless given. */
  align?: 'left' | 'centre' | 'right';
  /** A whole number. At 1, a character is 6 pixels wide and a line is 10 high. */
  scale?: number;
  alpha?: number;
  /** Adds a shadow below and to the right. */
  shadow?: Colour;
}

const PLAIN = {};

function checkPosition(what: string, x: number, y: number): void {
  if (Number.isNaN(x + y)) {
    throw new RangeError(
      `Cannot draw ${what} at (${x}, ${y}): a position or size is not a number. ` +
        'Give a position as { x, y }, and look for a misspelt or missing field, or for 0 divided by 0.',
    );
  }
}

/** What `draw` paints with. Later calls cover earlier ones, and positions are rounded to whole pixels. */
export class Gfx {
  readonly width: number;
  readonly height: number;
  /** @internal The frame so far, for back ends and bulk drawing. */
  readonly list: DrawList;
  /** What the camera and the shake add to every position, in whole pixels. */
  readonly offset: Point = { x: 0, y: 0 };
  /** The ticks that animations count from. */
  time = 0;
  protected readonly shake: Point = { x: 0, y: 0 };
  readonly #sprites: Readonly<Record<string, Sprite>>;

  constructor(width: number, height: number, sprites: Readonly<Record<string, Sprite>> = {}) {
    this.width = width;
    this.height = height;
    this.list = new DrawList(width, height);
    this.#sprites = sprites;
  }

  /** Covers everything drawn so far with one colour. */
  clear(colour: Colour = 'black'): void {
    this.list.reset(toPixel(colour));
  }

  /** From now on, the world position (x, y) is at the top left of the screen. */
  camera(x = 0, y = 0): void {
    checkPosition('the camera', x, y);
    this.offset.x = this.shake.x - Math.round(x);
    this.offset.y = this.shake.y - Math.round(y);
  }

  /** From now on, positions are on the screen itself and do not shake. */
  hud(): void {
    this.offset.x = 0;
    this.offset.y = 0;
  }

  /** The sprite of that name in the game's `sprites`. */
  find(name: string | Sprite): Sprite {
    const found = typeof name === 'string' ? this.#sprites[name] : name;
    if (!found?.frames) throw new RangeError(unknownName('sprite', name, Object.keys(this.#sprites)));
    return found;
  }

  /** Draws a sprite, or the sprite of that name, with its centre at a point. */
  sprite(name: string | Sprite, { x, y }: Point, style: SpriteStyle = PLAIN): void {
    checkPosition(typeof name === 'string' ? name : 'a sprite', x, y);
    const sprite = this.find(name);
    const frame = style.frame ?? frameAt(sprite, style.age ?? this.time);
    const bitmap = posed(sprite.frames.at(Math.floor(frame) % sprite.frames.length)!, style);
    const inset = style.anchor === 'topLeft' ? 0 : 0.5;
    const left = Math.round(x - bitmap.width * inset) + this.offset.x;
    const top = Math.round(y - bitmap.height * inset) + this.offset.y;
    this.list.bitmap(bitmap, left, top, fade(style.tint ? toPixel(style.tint) : WHITE, style.alpha ?? 1));
  }

  /** Fills a rectangle, given by its top-left corner. */
  rect(left: number, top: number, width: number, height: number, colour: Colour, alpha = 1): void {
    checkPosition('a rectangle', left + width, top + height);
    this.#fill(left, top, left + width, top + height, fade(toPixel(colour), alpha));
  }

  /** Fills a box, given by its centre as in `touches`. */
  box({ x, y, width, height }: Box, colour: Colour, alpha = 1): void {
    this.rect(x - width / 2, y - height / 2, width, height, colour, alpha);
  }

  /** Fills a circle. */
  circle(circle: Circle, colour: Colour, alpha = 1): void {
    this.ring(circle, colour, circle.radius, alpha);
  }

  /** Draws the rim of a circle, `thickness` pixels inwards. */
  ring({ x, y, radius }: Circle, colour: Colour, thickness = 1, alpha = 1): void {
    checkPosition('a circle', x, y + radius);
    const pixel = fade(toPixel(colour), alpha);
    const hole = Math.max(radius - thickness, 0);
    // Rounding the corner and not each edge keeps a moving circle's outline steady.
    const centreX = Math.round(x - radius) + radius;
    const centreY = Math.round(y - radius) + radius;
    for (let row = this.#firstRow(centreY - radius), end = this.#lastRow(centreY + radius); row < end; row++) {
      const rise = (row + 0.5 - centreY) * (row + 0.5 - centreY);
      const outer = Math.sqrt(Math.max(radius * radius - rise, 0));
      const inner = Math.sqrt(Math.max(hole * hole - rise, 0));
      this.#fill(centreX - outer, row, centreX + (inner ? -inner : outer), row + 1, pixel);
      if (inner) this.#fill(centreX + inner, row, centreX + outer, row + 1, pixel);
    }
  }

  /** Draws a straight line. */
  line(from: Point, to: Point, colour: Colour, thickness = 1, alpha = 1): void {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const reach = thickness / 2 / (Math.sqrt(dx * dx + dy * dy) || 1);
    const corner = ({ x, y }: Point, side: number): Point => ({ x: x - dy * side, y: y + dx * side });
    this.polygon([corner(from, reach), corner(to, reach), corner(to, -reach), corner(from, -reach)], colour, alpha);
  }

  /** Fills a polygon that has no dents, such as a triangle. */
  polygon(corners: readonly Point[], colour: Colour, alpha = 1): void {
    const pixel = fade(toPixel(colour), alpha);
    let top = Infinity;
    let bottom = -Infinity;
    for (const { x, y } of corners) {
      checkPosition('a line or polygon', x, y);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
    }
    for (let row = this.#firstRow(top), end = this.#lastRow(bottom); row < end; row++) {
      let left = Infinity;
      let right = -Infinity;
      let a = corners.at(-1)!;
      for (const b of corners) {
        const along = (row + 0.5 - a.y) / (b.y - a.y);
        if (along >= 0 && along <= 1) {
          left = Math.min(left, a.x + (b.x - a.x) * along);
          right = Math.max(right, a.x + (b.x - a.x) * along);
        }
        a = b;
      }
      this.#fill(left, row, right, row + 1, pixel);
    }
  }

  /** Writes ASCII text with its top at y. `\n` starts a new line. */
  text(words: string | number, { x, y }: Point, style: TextStyle = PLAIN): void {
    checkPosition('text', x, y);
    const { colour = 'white', align, scale = 1, alpha = 1, shadow } = style;
    if (shadow) this.text(words, { x: x + scale, y: y + scale }, { ...style, colour: shadow, shadow: undefined });
    const tint = fade(toPixel(colour), alpha);
    let top = Math.round(y) + this.offset.y;
    for (const line of String(words).split('\n')) {
      const width = (line.length * GLYPH_ADVANCE - 1) * scale;
      const left = Math.round(x - (align === 'right' ? width : align === 'centre' ? width / 2 : 0)) + this.offset.x;
      for (let at = 0; at < line.length; at++) {
        this.list.bitmap(posed(glyph(line.charCodeAt(at)), style), left + at * GLYPH_ADVANCE * scale, top, tint);
      }
      top += LINE_HEIGHT * scale;
    }
  }

  #fill(left: number, top: number, right: number, bottom: number, pixel: Pixel): void {
    const { x, y } = this.offset;
    this.list.fill(Math.round(left) + x, Math.round(top) + y, Math.round(right) + x, Math.round(bottom) + y, pixel);
  }

  #firstRow(top: number): number {
    return Math.max(Math.round(top), -this.offset.y);
  }

  #lastRow(bottom: number): number {
    return Math.min(Math.round(bottom), this.height - this.offset.y);
  }
}
