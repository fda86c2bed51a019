import type { BulletStyle, BulletStyles } from '../kit/bullets/style.ts';
import { styleNamedBy } from './runner/library.ts';

const HUES: Readonly<Record<string, string>> = {
  pink: '#ff4fb8',
  blue: '#4a9dff',
  orange: '#ff9a2e',
  violet: '#b070ff',
  green: '#4fe07a',
  red: '#ff4646',
  cyan: '#3fe6ef',
  yellow: '#ffe14a',
};

const SHAPES: Readonly<Record<string, BulletStyle>> = {
  orb: { radius: 2.5 },
  pellet: { radius: 1.5 },
  ball: { radius: 5 },
  needle: { radius: 1, facing: true },
  petal: { radius: 2, facing: true },
  laser: { radius: 3, laser: { length: 400, warningTicks: 45, ticks: 50 } },
  unseen: { radius: 0 },
};

/** Every label that has a look of its own. */
export function previewLabels(): string[] {
  const shapes = Object.keys(SHAPES).filter((shape) => shape !== 'unseen');
  return ['unseen', ...shapes.flatMap((shape) => Object.keys(HUES).map((hue) => `${shape}-${hue}`))];
}

/** More labels than this could not be told apart by eye. */
const MAX_STYLES = 200;

/**
 * A style for each label, for looking at a pattern outside any game. A label such as `needle-blue` gets that shape
 * and hue, and any other gets an orb in the next hue. The first style is for bullets with no label.
 */
export function previewStyles(labels: readonly string[]): BulletStyles {
  const names = [...new Set(['', ...labels.map(styleNamedBy)])].slice(0, MAX_STYLES);
  const hues = Object.values(HUES);
  const styleOf = (name: string, index: number): BulletStyle => {
    const [shape = '', hue = ''] = name.split('-');
    if (Object.hasOwn(SHAPES, shape) && Object.hasOwn(HUES, hue)) return { ...SHAPES[shape]!, colour: HUES[hue] };
    return name === 'unseen' ? SHAPES.unseen! : { ...SHAPES.orb!, colour: hues[index % hues.length] };
  };
  return Object.fromEntries(names.map((name, index) => [name, styleOf(name, index)]));
}
