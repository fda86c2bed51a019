import type { VNode } from 'preact';
import { Burst } from '../ui/burst.tsx';

const BURSTS = ['one', 'two', 'three', 'four', 'five'];

/** Behind every page: stars, fireworks, and the town along the river. */
export function Sky(): VNode {
  return (
    <div class="sky">
      {BURSTS.map((place) => (
        <div key={place} class={place}>
          <Burst />
        </div>
      ))}
    </div>
  );
}
