import type { Bitmap, Gfx } from 'tamaya';
import { PALETTE_COLOURS } from '../../content/palettes.ts';
import { type Course, sectionAt } from '../../stage/course.ts';
import { FIELD_TOP, type PaletteName, ROWS, TERRAIN, TILE } from '../../stage/stage.ts';
import { FIRST_ROW, terrainAt } from '../../stage/terrain.ts';
import { hash, noise, paint, ramp, shade } from '../shading.ts';
import { STRIP_WIDTH, type Strips, strips } from '../strips.ts';
import { brick, DEEPEST, type Inks, type Material, panel, rock } from './materials.ts';
import { isSolid, measureRelief } from './relief.ts';

const HEIGHT = ROWS * TILE;
const MATERIALS: Readonly<Record<string, Material>> = { '#': rock, '=': brick, '%': panel };
/** One section's rock gives way to the next's along a ragged line this wide. */
const BORDER_WIDTH = 24;
const TALLEST_TUFT = 3;

function inksOf(name: PaletteName): Inks {
  const palette = PALETTE_COLOURS[name];
  return {
    rock: ramp(palette.rock),
    crust: ramp(palette.crust),
    brick: ramp(palette.brick),
    panel: ramp(palette.panel),
    glow: ramp(palette.glow),
    hazard: ramp(['#201828', '#f0bc30']),
    ore: palette.ore,
  };
}

/** A slope is made of whatever it rests on or hangs from. */
function materialAt({ terrain }: Course, column: number, row: number): Material {
  const { cell, shape } = TERRAIN[terrainAt(terrain, column, row)]!;
  const support = TERRAIN[terrainAt(terrain, column, row + (shape.startsWith('top') ? -1 : 1))]!;
  return MATERIALS[cell] ?? MATERIALS[support.cell] ?? rock;
}

function paintStrip(course: Course, left: number): Bitmap {
  const width = STRIP_WIDTH + 2 * DEEPEST;
  const columnOf = (x: number): number => Math.max(0, Math.floor(x / TILE));
  const rowOf = (y: number): number => FIRST_ROW + Math.floor(y / TILE);
  const relief = measureRelief(width, HEIGHT, (x, y) =>
    isSolid(terrainAt(course.terrain, columnOf(left - DEEPEST + x), rowOf(y)), x, y),
  );
  const border = course.sections[sectionAt(course, left + STRIP_WIDTH + BORDER_WIDTH)]!;
  const before = inksOf(course.sections[sectionAt(course, left - BORDER_WIDTH)]!.palette);
  const after = inksOf(border.palette);
  return paint(STRIP_WIDTH, HEIGHT, (across, y) => {
    const x = left + across;
    const at = y * width + DEEPEST + across;
    const ground = relief.depth[at] ? 0 : Math.ceil(hash(x) * (TALLEST_TUFT + 4) - 4);
    if (!relief.depth[at] && !(ground > 0 && relief.depth[at + ground * width])) return 0;
    const material = materialAt(course, columnOf(x), rowOf(y + ground));
    const ragged = material === rock ? (noise(x / 6, y / 6) - 0.5) * 2 * BORDER_WIDTH : 0;
    const inks = x + ragged < border.x ? before : after;
    if (ground === 0) return material(x, y, relief, at, inks);
    return material === rock && inks.ore !== 'lava' ? shade(inks.crust, 2 + hash(x, 1)) : 0;
  });
}

const painted = new WeakMap<Course, Strips>();

/** Draws the part of a course's terrain that the camera sees. */
export function drawGround(gfx: Gfx, course: Course): void {
  const ground = painted.get(course) ?? strips(FIELD_TOP, (left) => paintStrip(course, left));
  painted.set(course, ground);
  ground(gfx, 0);
}
