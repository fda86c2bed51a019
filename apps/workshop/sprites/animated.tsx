import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Sprite } from 'tamaya';
import { prefersReducedMotion } from '../../arcade/ui/motion.ts';
import { Pixels } from '../bench/pixels.tsx';

const MS_PER_TICK = 1000 / 60;

/** A sprite going through its frames. */
export function Animated({ sprite: { frames, ticks } }: { sprite: Sprite }): VNode {
  const [count, setCount] = useState(0);
  const frame = count % frames.length;
  useEffect(() => {
    if (frames.length === 1 || prefersReducedMotion()) return;
    const timer = setTimeout(setCount, Math.max(ticks[frame]!, 1) * MS_PER_TICK, count + 1);
    return () => clearTimeout(timer);
  }, [count, frames.length]);
  return <Pixels bitmap={frames[frame]!} />;
}
