import type { Palette } from '../../content/palettes.ts';
import { dither, hash, noise, type Ramp, shade } from '../shading.ts';
import type { Relief } from './relief.ts';

/** A palette's ground colours, ready to paint with. */
export type Inks = Record<'rock' | 'crust' | 'brick' | 'panel' | 'glow' | 'hazard', Ramp> & Pick<Palette, 'ore'>;

/** The colour of the solid pixel at world (x, y), whose index in `relief` is `at`. Light comes from the top left. */
export type Material = (x: number, y: number, relief: Relief, at: number, inks: Inks) => number;

/** Ground this far from the air is at its darkest, so nothing needs to know about air that is further off. */
export const DEEPEST = 40;

const STONE = { width: 15, height: 10 };

/** Rock is a heap of stones, one around a random point in each cell of a grid. */
function stoneAt(x: number, y: number): { id: number; facing: number; toCrack: number } {
  const column = Math.floor(x / STONE.width);
  const row = Math.floor(y / STONE.height);
  let [nearest, second, id, facing] = [Infinity, Infinity, 0, 0];
  for (let down = row - 1; down <= row + 1; down++) {
    for (let across = column - 1; across <= column + 1; across++) {
      const chance = hash(across, down);
      const dx = x / STONE.width - across - chance;
      const dy = y / STONE.height - down - ((chance * 61) % 1);
      const distance = dx * dx + dy * dy;
      second = Math.min(second, Math.max(distance, nearest));
      if (distance >= nearest) continue;
      nearest = distance;
      id = (chance * 977) % 1;
      facing = -dx * 0.7 - dy;
    }
  }
  return { id, facing, toCrack: Math.sqrt(second) - Math.sqrt(nearest) };
}

export const rock: Material = (x, y, { up, down, right, depth }, at, inks) => {
  const crust = 4 + Math.floor(noise(x / 2.5, 7) * 3 + noise(x / 11, 3) * 2);
  const inShadow = right[at]! <= up[at]!;
  if (up[at]! <= crust) return dither(inks.crust, 4.6 - (up[at]! / crust) * 3.6 - (inShadow ? 0.8 : 0), x, y);
  if (up[at]! <= crust + 1) return shade(inks.rock, 1);
  if (depth[at] === 1) return shade(inks.rock, right[at] === 1 ? 4 : down[at] === 1 ? 5 : 6);
  const { id, facing, toCrack } = stoneAt(x, y);
  const light = 4.1 - (Math.min(depth[at]!, DEEPEST) / DEEPEST) * 2.7;
  if (toCrack < 0.11) {
    const heat = inks.ore === 'lava' && depth[at]! > 9 ? noise(x / 34, y / 26) * 7 - 3 : -1;
    return heat > 0 ? shade(inks.glow, heat) : shade(inks.rock, light - 2);
  }
  if (inks.ore === 'crystals' && id > 0.965 && depth[at]! > 4) return shade(inks.glow, 1.2 + facing * 3);
  return dither(inks.rock, light + facing * 1.5 + (id - 0.5) * 1.1, x, y);
};

/** Each stretch of one roof height is a building of its own, with its own windows. */
export const brick: Material = (x, y, { up, down, left, right }, at, inks) => {
  const fromRoof = up[at]! - 1;
  const roof = y - fromRoof;
  if (fromRoof < 5) return shade(inks.panel, [6, 5, 4, x & 2 ? 3 : 2, 0][fromRoof]!);
  if (left[at] === 1) return shade(inks.brick, 6);
  if (right[at] === 1 || down[at] === 1) return shade(inks.brick, 3);
  if (up[at + 1] !== up[at] || up[at + 2] !== up[at]) return shade(inks.brick, 0);
  if (up[at - 1] !== up[at]) return shade(inks.brick, 4);
  const style = hash(roof, 5);
  const storey = style < 0.5 ? 12 : 16;
  const [across, along] = [x & 7, (fromRoof - 5) % storey];
  const light = 3.2 + style * 0.9 - Math.min(fromRoof, 130) / 65;
  if (across >= 2 && across <= 5 && along >= 3 && along <= storey - 3 && down[at]! > 3) {
    if (along === storey - 3) return shade(inks.brick, light + 1.6);
    const lamp = hash(x >> 3, y - along);
    if (lamp < 0.6) return shade(inks.panel, across + along === 8 ? 2 : along === 3 ? 0 : 1);
    return shade(inks.glow, along === 3 ? 0 : lamp * 4 - 1.2 - along / 12);
  }
  if (style > 0.6) return shade(inks.rock, light + (along === 0 ? 1.2 : across === 7 ? -0.4 : 0.4));
  const course = Math.floor(y / 3);
  const isMortar = y % 3 === 0 || (x + course * 3) % 6 === 0;
  return shade(inks.brick, light - (isMortar ? 0.8 : hash(Math.floor((x + course * 3) / 6), course) * 0.5 - 0.3));
};

const PLATE = { width: 32, height: 16 };

function plate(x: number, y: number, light: number, inks: Inks): number {
  const row = Math.floor(y / PLATE.height);
  const shifted = x + (row & 1) * (PLATE.width / 2);
  const [across, along] = [shifted & (PLATE.width - 1), y & (PLATE.height - 1)];
  const fitting = hash(Math.floor(shifted / PLATE.width), row);
  if (across === PLATE.width - 1 || along === PLATE.height - 1) return shade(inks.panel, light - 2);
  if (across === 0 || along === 0) return shade(inks.panel, light + 1);
  if ((across === 3 || across === 27) && (along === 3 || along === 11)) return shade(inks.panel, light + 2);
  if (across >= 7 && across <= 23 && along >= 4 && along <= 10) {
    if (fitting < 0.18) return shade(inks.panel, light + (along & 1 ? 0.6 : -2));
    if (fitting < 0.3) return shade(inks.panel, light + [-2, 1, 2, 0, -1, -2, -1][along - 4]! - (across % 8 ? 0 : 1));
    if (fitting < 0.38) {
      const isLamp = along >= 6 && along <= 8 && (across & 3) !== 3;
      return isLamp ? shade(inks.glow, hash(x >> 2, row) * 3 - (along - 6) / 2) : shade(inks.panel, 0);
    }
  }
  return dither(inks.panel, light + fitting * 0.6 - along / 24, x, y);
}

/** Walls that the ship can fly into are striped, and floors and ceilings carry lamps. */
export const panel: Material = (x, y, { up, down, left, right, depth }, at, inks) => {
  const inside = depth[at]!;
  if (inside === 1) return shade(inks.panel, up[at] === 1 || left[at] === 1 ? 6 : 5);
  if (inside === 5) return shade(inks.panel, 0);
  if (inside > 5) return plate(x, y, 3.1 - (Math.min(inside, DEEPEST) / DEEPEST) * 1.9, inks);
  if (Math.min(left[at]!, right[at]!) < Math.min(up[at]!, down[at]!)) return inks.hazard[((x + y) >> 2) & 1]!;
  return inside === 3 && (x & 15) < 6
    ? shade(inks.glow, x & 15 && (x & 15) < 5 ? 3 : 1)
    : shade(inks.panel, 5.4 - inside / 2);
};
