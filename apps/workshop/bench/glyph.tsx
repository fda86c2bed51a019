import type { VNode } from 'preact';
import { IconPath } from '../../arcade/ui/icon.tsx';

/** Strokes on the same grid of 24 as the arcade's icons. */
const PATHS = {
  cavern: 'M2 20l6-9 4 5 4-8 6 12zM2 4h20',
  pattern: 'M12 12h0M12 3v4M12 17v4M3 12h4M17 12h4M5.5 5.5l3 3M15.5 15.5l3 3M18.5 5.5l-3 3M8.5 15.5l-3 3',
  swarm: 'M12 7a5 6 0 100 13 5 6 0 000-13M12 8v12M9 3l2 4M15 3l-2 4M3 9l4 2M21 9l-4 2M3 19l4-2M21 19l-4-2',
  sprites: 'M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-3',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 000 10h3',
  share: 'M10 14a4 4 0 006 0l3-3a4 4 0 00-6-6l-1 1M14 10a4 4 0 00-6 0l-3 3a4 4 0 006 6l1-1',
  picture: 'M3 5h18v14H3zM3 17l6-6 5 5 3-2 4 3M16 9h0',
  both: 'M3 5h18v14H3zM12 5v14M15 9h3M15 12h3M15 15h2',
  text: 'M4 6h16M4 10h11M4 14h16M4 18h8',
  toStart: 'M5 4v5h5M5.5 9A8 8 0 114.5 14',
  trails: 'M18 3a3 3 0 100 6 3 3 0 000-6M13 9l-2 2M8 14l-1 1M4 19h0',
  follow: 'M3 8l4 4-4 4M11 6h10M11 12h10M11 18h10',
  ground: 'M2 20v-4l6-8 5 6 3-3 6 6v3zM8 14v2M16 16v1',
  roof: 'M2 4v4l6 8 5-6 3 3 6-6V4zM8 10V8M16 8V7',
  brush: 'M20 3l-9 9 2 2 8-10zM9 14c-4 0-2 5-6 6 5 2 9 0 8-4z',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  eraser: 'M9 20l-6-6L14 3l8 8-9 9zM8 9l8 8M13 20h8',
  fill: 'M10 3l8 8-8 8-7-7 8-8M3 12h14M20 15c3 5-3 5 0 0',
  line: 'M5 19L19 5',
  box: 'M4 6h16v12H4z',
  picker: 'M4 20l1-4 9-9 3 3-9 9zM12 5l7 7M15 7l3-3 2 2-3 3',
  mirror: 'M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z',
  onion: 'M9 9h11v11H9zM5 15H4V4h11v1',
  slopes: 'M3 20L20 4v16z',
  hand: 'M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4',
  playHere: 'M12 22l-6-9a7 7 0 1112 0zM10.5 6.5v6l4.5-3z',
  check: 'M4 13l5 5L20 6',
  add: 'M12 5v14M5 12h14',
  copy: 'M8 8h12v12H8zM4 16V4h12',
  settings:
    'M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5M8 14.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
};

type GlyphName = keyof typeof PATHS;

/** An icon that only the workshop needs. */
export function Glyph({ name }: { name: GlyphName }): VNode {
  return <IconPath d={PATHS[name]} />;
}
