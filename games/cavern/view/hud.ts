import { clamp, type Gfx, type View } from 'tamaya';
import { PALETTE_COLOURS } from '../content/palettes.ts';
import { fuelLevel, isLowOnFuel } from '../rules/fuel.ts';
import type { Content, State } from '../rules/state.ts';
import { FIELD_BOTTOM, FIELD_TOP, SCREEN } from '../stage/stage.ts';

const LABEL = { colour: '#7c90d0' };
const FIGURE = { colour: 'white', shadow: '#28305c' };
const PROGRESS = { left: 82, width: 156, top: 3, height: 9 };
const FUEL = { left: 104, width: 128, top: FIELD_BOTTOM + 5, height: 8 };
const MAX_SHIPS_SHOWN = 4;

export const sixDigits = (score: number): string => String(score).padStart(6, '0');

function drawStrip(gfx: Gfx, top: number, edge: number): void {
  gfx.rect(0, top, SCREEN.width, FIELD_TOP, '#0a0a1c');
  gfx.rect(0, top + 1, SCREEN.width, 7, '#12142e');
  gfx.rect(0, edge, SCREEN.width, 1, '#4a5a9c');
}

function drawProgress(gfx: Gfx, { scroll, section }: State, { course }: Content): void {
  const { left, width, top, height } = PROGRESS;
  const share = width / course.sections.length;
  const cell = share - (share > 6 ? 2 : 0);
  for (const [index, { x, width: length, palette }] of course.sections.entries()) {
    const start = left + index * share;
    const filled = cell * clamp((scroll - x) / length, 0, 1);
    const { badge } = PALETTE_COLOURS[palette];
    gfx.rect(start, top, cell, height, badge, index === section ? 0.4 : 0.18);
    gfx.rect(start, top, filled, height, badge);
    gfx.rect(start, top, filled, 1, 'white', 0.6);
    gfx.rect(start, top + height - 2, filled, 2, 'black', 0.3);
    const colour = index < section ? '#17142e' : index === section ? 'white' : badge;
    const shadow = index === section ? '#17142e' : undefined;
    if (cell > 12) gfx.text(index + 1, { x: start + cell / 2, y: top + 1 }, { align: 'centre', colour, shadow });
  }
}

function drawFuel(gfx: Gfx, state: State, content: Content): void {
  const { left, width, top, height } = FUEL;
  const isWarning = isLowOnFuel(state, content) && gfx.time % 44 < 22;
  const filled = Math.ceil(width * fuelLevel(state, content));
  gfx.text('FUEL', { x: left - 5, y: top }, { align: 'right', colour: isWarning ? '#ff5050' : '#ffe45c' });
  gfx.rect(left - 1, top - 1, width + 2, height + 1, isWarning ? '#ff5050' : '#5a78d8');
  gfx.rect(left, top, width, height - 1, '#1830a0');
  gfx.rect(left, top, filled, height - 1, '#ffd83c');
  gfx.rect(left, top + 1, filled, 1, '#fffbd0');
  gfx.rect(left, top + height - 3, filled, 2, '#e09820');
  // One division is what one tank gives back.
  for (let eighth = 1; eighth < 8; eighth++) gfx.rect(left + (width * eighth) / 8, top, 1, height - 1, '#0a0a1c', 0.55);
}

/** Draws the two status strips. */
export function drawHud(gfx: Gfx, state: State, { content, best }: View<Content>): void {
  drawStrip(gfx, 0, FIELD_TOP - 1);
  gfx.text('SCORE', { x: 4, y: 4 }, LABEL);
  gfx.text(sixDigits(state.score), { x: 38, y: 4 }, FIGURE);
  drawProgress(gfx, state, content);
  gfx.text('BEST', { x: 251, y: 4 }, LABEL);
  gfx.text(sixDigits(Math.max(best, state.score)), { x: 316, y: 4 }, { ...FIGURE, align: 'right', colour: '#ffe45c' });

  drawStrip(gfx, FIELD_BOTTOM, FIELD_BOTTOM);
  const y = FIELD_BOTTOM + 5;
  const ships = state.lives > MAX_SHIPS_SHOWN ? 1 : state.lives;
  for (let ship = 0; ship < ships; ship++) gfx.sprite('life', { x: 11 + ship * 17, y: y + 3 });
  if (ships < state.lives) gfx.text(`x${state.lives}`, { x: 22, y }, FIGURE);
  drawFuel(gfx, state, content);
  gfx.text('STAGE', { x: 251, y }, LABEL);
  gfx.text(`${state.loop}-${state.section + 1}`, { x: 316, y }, { ...FIGURE, align: 'right' });
}
