import type { VNode } from 'preact';

/** Strokes on a grid of 24. */
const PATHS = {
  back: 'M14 5l-7 7 7 7',
  next: 'M10 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  play: 'M8 5v14l11-7z',
  pause: 'M7 5h2v14H7zM15 5h2v14h-2z',
  stepBack: 'M6 6v12M18 6v12l-8-6z',
  stepOn: 'M18 6v12M6 6v12l8-6z',
  save: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  open: 'M12 16V5M7 9l5-5 5 5M5 20h14',
  bin: 'M5 7h14M10 4h4M7 7l1 13h8l1-13',
  pen: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  menu: 'M5 7h14M5 12h14M5 17h14',
  target: 'M12 5a7 7 0 100 14 7 7 0 000-14M12 2v6M12 16v6M2 12h6M16 12h6',
  touch: 'M10 14V5a1.5 1.5 0 013 0v6l6 2-1 8h-8l-5-6 2-1 3 2',
};

/** A path on the icons' grid, drawn as an icon. */
export function IconPath({ d, fill }: { d: string; fill?: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={d} fill={fill} />
    </svg>
  );
}

/** A small picture that goes beside words, or in a button that has an `aria-label`. */
export function Icon({ name }: { name: keyof typeof PATHS }): VNode {
  return <IconPath d={PATHS[name]} fill={/^(play|step)/.test(name) ? 'currentColor' : 'none'} />;
}
