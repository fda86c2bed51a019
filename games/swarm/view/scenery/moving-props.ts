import { cos, directionTo, type Gfx, type Point, sin } from 'tamaya';
import { type Layer, type Prop, rewound, SCREEN_HEIGHT } from './scene.ts';

type Motion = (phase: number, time: number) => Point & { angle?: number; alpha?: number };

/** No motion takes a prop further than this up or down from its place, in pixels. */
const MAX_STRAY = 80;

/** Each gives a prop's offset from its place. `phase` is in degrees. */
const MOVE: Record<NonNullable<Prop['motion']>, Motion> = {
  animate: () => ({ x: 0, y: 0 }),
  sway: (phase, time) => ({ x: sin(phase + time * 1.1) * 3, y: sin(phase * 2 + time * 0.7) * 1.5 }),
  drift: (phase, time) => ({ x: sin(phase + time * 0.17) * 44, y: cos(phase * 3 + time * 0.11) * 14 }),
  glow: (phase, time) => ({ x: 0, y: 0, alpha: 0.7 + 0.3 * sin(phase + time) }),
  swim(phase, time) {
    const turn = (phase * 7 + time * 0.3) * (phase < 180 ? 1 : -1);
    const at = (degrees: number): Point => ({ x: sin(degrees) * 52, y: cos(degrees) * 70 });
    return { ...at(turn), angle: directionTo(at(turn), at(turn + (phase < 180 ? 1 : -1))) };
  },
};

/** Makes a function that draws those of a layer's props that move. */
export function movingPropDrawer(layer: Layer): (gfx: Gfx, moved: number, time: number) => void {
  const props = layer.props.filter(({ motion }) => motion);
  return (gfx, moved, time) => {
    const top = SCREEN_HEIGHT + rewound(layer, moved);
    for (const { sprite, x, along, variant, flipX, motion } of props) {
      const y = top - along;
      if (Math.abs(y - SCREEN_HEIGHT / 2) > (SCREEN_HEIGHT + sprite.height) / 2 + MAX_STRAY) continue;
      const offset = MOVE[motion!](variant * 360, time);
      const keepsFrame = motion === 'sway' || motion === 'drift';
      const frame = keepsFrame ? Math.floor(variant * sprite.frames.length) : undefined;
      const style = { frame, flipX, angle: offset.angle, alpha: offset.alpha, age: time + Math.floor(variant * 600) };
      gfx.sprite(sprite, { x: x + Math.round(offset.x), y: y + Math.round(offset.y) }, style);
    }
  };
}
