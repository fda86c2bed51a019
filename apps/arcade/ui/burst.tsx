import type { VNode } from 'preact';

/** Radius, how many stars, and how long each trails, in a picture that is 200 across. */
const SHELLS = [
  [92, 36, 26],
  [62, 24, 18],
  [34, 16, 14],
] as const;

/** A chrysanthemum firework, in the colours `--burst` and `--pistil`. */
export function Burst(): VNode {
  return (
    <svg class="burst" viewBox="-100 -100 200 200" aria-hidden="true">
      {SHELLS.map(([radius, stars, trail], shell) => {
        const rays = Array.from({ length: stars }, (_, star) => {
          const angle = ((star + shell / 2) / stars) * 2 * Math.PI;
          const reach = radius * (star % 2 ? 0.9 : 1);
          // The stars droop as they slow down.
          const at = (out: number): string =>
            `${(Math.cos(angle) * out).toFixed(1)} ${(Math.sin(angle) * out + out ** 3 / 1e5).toFixed(1)}`;
          return { trail: `M${at(reach - trail * 1.6)}Q${at(reach - trail)} ${at(reach)}`, head: `M${at(reach)}h0` };
        });
        return (
          <g key={radius}>
            <path class="trails" d={rays.map((ray) => ray.trail).join('')} />
            <path class="stars" d={rays.map((ray) => ray.head).join('')} />
          </g>
        );
      })}
    </svg>
  );
}
