import type { Colour, Gfx, View } from 'tamaya';
import { PALETTE_COLOURS } from '../content/palettes.ts';
import type { Content, State } from '../rules/state.ts';
import { SCREEN, type Threat } from '../stage/stage.ts';
import { sixDigits } from './hud.ts';

const CENTRE = SCREEN.width / 2;
const INK = '#0a0a1c';
/** A section's name shows for this many pixels of scrolling. */
const NAME_PIXELS = 130;
const ADVICE: Readonly<Record<Threat, string>> = {
  rockets: 'HIT FUEL TANKS TO KEEP FLYING',
  ufos: 'SAUCERS AHEAD',
  fireballs: 'SHELTER IN THE VALLEYS',
  none: 'PUSH AHEAD, THEN LET GO TO HOVER',
};

function drawBand(gfx: Gfx, headline: string, detail: string, colour: Colour, age = Infinity): void {
  const half = Math.min(28, 4 + age * 3);
  gfx.rect(0, 96 - half, SCREEN.width, 2 * half, INK, 0.55);
  for (const edge of [95 - half, 96 + half]) gfx.rect(0, edge, SCREEN.width, 1, colour);
  gfx.text(headline, { x: CENTRE, y: half < 28 ? 86 : 77 }, { align: 'centre', scale: 3, colour, shadow: '#3a1c48' });
  if (half === 28) gfx.text(detail, { x: CENTRE, y: 108 }, { align: 'centre', shadow: INK });
}

function drawSectionName(gfx: Gfx, { scroll, section, loop }: State, { course }: Content): void {
  const { x, title, threat, palette } = course.sections[section]!;
  const alpha = Math.min(scroll - x, NAME_PIXELS - scroll + x) / 16;
  if (alpha <= 0) return;
  const style = { align: 'centre', shadow: INK, alpha } as const;
  const advice = section === course.sections.length - 1 ? 'DESTROY THE BASE' : ADVICE[threat];
  const width = Math.max(title.length * 12, loop === 1 ? advice.length * 6 : 0) + 16;
  gfx.rect(CENTRE - width / 2, 25, width, loop === 1 ? 37 : 25, INK, Math.min(alpha, 1) * 0.6);
  gfx.text(title.toUpperCase(), { x: CENTRE, y: 30 }, { ...style, scale: 2, colour: PALETTE_COLOURS[palette].badge });
  if (loop === 1) gfx.text(advice, { x: CENTRE, y: 50 }, style);
}

export function drawGameOver(gfx: Gfx, { score }: State, { best }: View<Content>): void {
  gfx.rect(0, 0, SCREEN.width, SCREEN.height, INK, 0.4);
  drawBand(gfx, 'GAME OVER', `${score > best ? 'NEW BEST' : 'SCORE'} ${sixDigits(score)}`, '#ff5a64');
}

/** Draws whichever of STAGE CLEAR, the section's name and OUT OF FUEL is due. */
export function drawBanner(gfx: Gfx, state: State, { content, tick }: View<Content>): void {
  if (state.clearedAt !== null) {
    drawBand(gfx, 'STAGE CLEAR', `GET READY FOR LOOP ${state.loop + 1}`, '#ffe45c', tick - state.clearedAt);
  } else if (state.crashedAt === null) {
    drawSectionName(gfx, state, content);
    if (state.fuel === 0)
      gfx.text('OUT OF FUEL', { x: CENTRE, y: 70 }, { align: 'centre', scale: 2, colour: '#ff5a64', shadow: INK });
  }
}

/** Says how to start, on a dark bar. */
export function drawPrompt(gfx: Gfx, prompt: string, y: number): void {
  if (!prompt) return;
  gfx.box({ x: CENTRE, y: y + 3.5, width: prompt.length * 6 + 16, height: 15 }, INK, 0.75);
  gfx.text(prompt, { x: CENTRE, y }, { align: 'centre', colour: gfx.time % 60 < 40 ? 'white' : '#ffe45c' });
}
