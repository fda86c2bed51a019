import type { Game } from 'tamaya';

const modules = import.meta.glob<Game>(['./*/game.ts', './lessons/*.ts', '!**/*.test.ts'], { import: 'default' });

/** A loader for each built-in game, by its id: the name of its folder, or of a lesson's file. */
export const CATALOGUE: ReadonlyMap<string, () => Promise<Game>> = new Map(
  Object.entries(modules).map(([path, load]) => [path.replace(/^\.\/(lessons\/)?|(\/game)?\.ts$/g, ''), load]),
);
