import type { Game } from 'tamaya';
import { type PreviewSource, patternPreview } from '../../../src/patterns/preview.ts';

type Scene = ReturnType<typeof patternPreview.create>;
type Content = ReturnType<NonNullable<typeof patternPreview.prepare>>;

/** How long a pattern is previewed for, and must be dodged for. */
export const PATTERN_TICKS = 30 * 60;

const TRAIL = { everyTicks: 2, dots: 20, mostBullets: 1500, colour: '#9d8cff' };

/** The pattern with the recent places of its bullets. They are in the state, so they are right after any seek. */
export function withTrails(isShown: () => boolean): Game<Scene & { trail: Int16Array[] }, PreviewSource, Content> {
  return {
    ...patternPreview,
    create: (setup) => ({ ...patternPreview.create(setup), trail: [] }),
    step(state, context) {
      const { bullets, trail } = state;
      patternPreview.step(state, context);
      if (context.tick % TRAIL.everyTicks > 0) return;
      const places = new Int16Array(bullets.count > TRAIL.mostBullets ? 0 : 2 * bullets.count);
      let at = 0;
      if (places.length > 0) {
        bullets.update(({ x, y }) => {
          places[at++] = x;
          places[at++] = y;
        });
      }
      if (trail.push(places) > TRAIL.dots) trail.shift();
    },
    draw(state, gfx, view) {
      for (const [index, places] of isShown() ? state.trail.entries() : []) {
        const alpha = (0.5 * (index + 1)) / state.trail.length;
        for (let at = 0; at < places.length; at += 2)
          gfx.rect(places[at]! - 1, places[at + 1]! - 1, 2, 2, TRAIL.colour, alpha);
      }
      patternPreview.draw(state, gfx, view);
    },
  };
}

const LIVES = 3;
const MERCY_TICKS = 90;
const POINTS_PER_GRAZE = 10;
const GRAZE_RADIUS = 12;

/** The pattern as a game: last out its time on three lives, with points for each tick and each near miss. */
export const dodge: Game<Scene & { lives: number; score: number; mercy: number }, PreviewSource, Content> = {
  ...patternPreview,
  title: 'Dodge!',
  controls: { ...patternPreview.controls, focus: 'focus' },
  create: (setup) => ({ ...patternPreview.create(setup), lives: LIVES, score: 0, mercy: 0 }),
  step(state, context) {
    patternPreview.step(state, context);
    state.score += 1 + POINTS_PER_GRAZE * state.bullets.graze({ ...state.player, radius: GRAZE_RADIUS });
    if (state.mercy > 0) state.mercy--;
    else if (state.touched) {
      context.emit('explosion', state.player);
      state.mercy = MERCY_TICKS;
      if (--state.lives === 0) context.finish('lost');
    }
    if (context.tick === PATTERN_TICKS) context.finish('won');
  },
  draw(state, gfx, view) {
    patternPreview.draw(state, gfx, view);
    if (state.mercy > 0) gfx.ring({ ...state.player, radius: 6 + state.mercy / 9 }, 'cyan');
    gfx.rect(0, 0, gfx.width * (1 - view.tick / PATTERN_TICKS), 2, 'yellow');
    gfx.text(state.score, { x: 4, y: 6 }, { shadow: 'black' });
    for (let life = 0; life < state.lives; life++)
      gfx.circle({ x: gfx.width - 8 - 10 * life, y: 10, radius: 3 }, '#4fd98a');
  },
};
