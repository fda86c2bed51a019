import type { Game, View } from '../game/game.ts';
import { GLYPH_ADVANCE } from '../gfx/font.ts';
import type { Gfx } from '../gfx/gfx.ts';
import { clamp } from '../sim/maths.ts';

/** Where a mounted game has got to. `countdown` comes before play, and again after a pause. */
export type Phase = 'title' | 'countdown' | 'playing' | 'paused' | 'ended';

export const PROMPTS = {
  start: 'PRESS SPACE',
  resume: 'SPACE TO RESUME',
  retry: 'SPACE TO RETRY',
  touchStart: 'TAP TO START',
  touchResume: 'TAP TO RESUME',
  touchRetry: 'TAP TO RETRY',
  padStart: 'PRESS (A)',
  padResume: '(A) TO RESUME',
  padRetry: '(A) TO RETRY',
  menu: 'ESC: MENU',
  padMenu: 'START: MENU',
  paused: 'PAUSED',
  won: 'YOU WIN',
  lost: 'GAME OVER',
  score: 'SCORE',
  best: 'BEST',
  newBest: 'NEW BEST!',
};

/** The words on the host's screens. An empty one is left out. */
export type Prompts = typeof PROMPTS;

/** What the screen over a game has to show. */
interface Scene {
  phase: Phase;
  /** Since the phase began. */
  seconds: number;
  /** The number that the countdown has reached. */
  count: number;
  score: number;
  /** How to go on. */
  prompt: string;
  words: Prompts;
}

/** For this long the last explosion has the screen to itself, and a player still hammering `fire` does not retry. */
export const ENDING_DELAY_SECONDS = 0.4;

/** Draws the title, countdown, pause or game-over screen. */
export function drawScreen(gfx: Gfx, game: Game, view: View<unknown>, scene: Scene): void {
  const { phase, seconds, score, words } = scene;
  const { width, height } = gfx;
  const line = (text: string, y: number, colour: string, most = 1): void => {
    const scale = clamp(Math.floor((width - 12) / GLYPH_ADVANCE / text.length), 1, most);
    const style = { colour, scale, align: 'centre', shadow: '#001' } as const;
    gfx.text(text, { x: width / 2, y: y - scale * 4 }, style);
  };
  const card = (heading: string, colour: string, ...details: string[]): void => {
    const top = Math.round(height * 0.4);
    const fade = phase === 'title' ? 1 : Math.min(seconds * 3, 1);
    gfx.rect(0, 0, width, height, '#001', 0.55 * fade);
    gfx.rect(0, top - 22, width, 44, '#124', 0.7 * fade);
    for (const y of [top - 22, top + 21]) gfx.rect((width * (1 - fade)) / 2, y, width * fade, 1, colour);
    line(heading, top, colour, 3);
    for (const [row, detail] of details.entries()) line(detail, top + 36 + row * 12, row ? 'yellow' : 'white');
    line(scene.prompt, Math.min(top + 70, height - 22), seconds % 1 < 0.7 ? 'white' : 'grey');
  };
  const best = view.best ? `${words.best} ${view.best}` : '';

  if (phase === 'countdown') line(`${scene.count}`, height * 0.4, 'white', 4);
  if (phase === 'paused') card(words.paused, 'cyan');
  if (phase === 'title') {
    if (game.drawTitle) game.drawTitle(gfx, view, scene.prompt);
    else card(game.title ?? game.id.toUpperCase(), 'cyan', '', best);
  }
  if (phase === 'ended' && seconds > ENDING_DELAY_SECONDS) {
    const won = view.outcome === 'won';
    const scores = [score ? `${words.score} ${score}` : '', score > view.best ? words.newBest : best];
    if (game.drawEnding) game.drawEnding(gfx, view, scene.prompt);
    else card(won ? words.won : words.lost, won ? 'yellow' : 'red', ...scores);
  }
  if (phase === 'title' || (phase === 'ended' && !game.drawEnding)) line(words.menu, height - 8, 'silver');
}
