import type { VNode } from 'preact';

/** Each letter's width, and its strokes on a grid that is 40 high. */
const LETTERS: Readonly<Record<string, readonly [number, string]>> = {
  A: [28, 'M0 40V14a14 14 0 0 1 28 0V40M0 26H28'],
  C: [26, 'M26 0H20a20 20 0 0 0 0 40H26'],
  E: [24, 'M24 0H12A12 12 0 0 0 0 12V28A12 12 0 0 0 12 40H24M0 20H19'],
  M: [42, 'M0 40V10.5a10.5 10.5 0 0 1 21 0V33M21 10.5a10.5 10.5 0 0 1 21 0V40'],
  N: [28, 'M0 40V0L28 40V0'],
  R: [26, 'M0 40V0H14a11.5 11.5 0 0 1 0 23H0M14 23L26 40'],
  S: [26, 'M23 0H10a10 10 0 0 0 0 20h6a10 10 0 0 1 0 20H1'],
  T: [26, 'M-1 0H27M13 0V40'],
  V: [30, 'M0 0L15 40L30 0'],
  W: [42, 'M0 0V29.5a10.5 10.5 0 0 0 21 0V7M21 29.5a10.5 10.5 0 0 0 21 0V0'],
  Y: [28, 'M0 0V9a14 14 0 0 0 28 0V0M14 23V40'],
  '!': [2, 'M3 0L1 26M0 40h0.1'],
};
const GAP = 16;
const MARGIN = 8;

/** A name in the site's own capitals, which are drawn as a set-piece firework is: a frame, with lances along it. */
export function Lettering({ text }: { text: string }): VNode {
  let right = -GAP;
  const strokes = [...text.toUpperCase()].map((letter) => {
    const [width, d] = LETTERS[letter]!;
    right += GAP + width;
    return { d, transform: `translate(${right - width})` };
  });
  return (
    <svg
      class="lettering"
      viewBox={`${-MARGIN} ${-MARGIN} ${right + 2 * MARGIN} ${40 + 2 * MARGIN}`}
      aria-hidden="true"
    >
      {['shade', 'frame', 'lances'].map((layer) => (
        <g class={layer} key={layer}>
          {strokes.map((stroke) => (
            <path key={stroke.transform} {...stroke} />
          ))}
        </g>
      ))}
    </svg>
  );
}
