import type { TextFile } from 'tamaya';

const texts = import.meta.glob<string>('./*.{scene,sprites}', { eager: true, query: '?raw', import: 'default' });

/** The file of that name in this folder, such as `meadow.scene`. */
export function sceneryFile(name: string): TextFile {
  const text = texts[`./${name}`];
  if (text === undefined) throw new RangeError(`There is no scenery file ${name} in content/scenery.`);
  return { name: `scenery/${name}`, text };
}
