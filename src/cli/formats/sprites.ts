import { readSprites } from '../../gfx/sprite-sheet.ts';
import type { Format } from '../format.ts';
import { count } from '../output.ts';
import { contactSheet, spriteFilm } from '../pictures/contact-sheet.ts';

export default {
  extensions: ['.sprites'],
  read(file) {
    const sprites = readSprites(file);
    const listed = Object.entries(sprites).map(([name, { width, height, frames }]) => {
      return { name, width, height, frames: frames.length };
    });
    return {
      description: `a sheet of ${count(listed.length, 'sprite')}: ${listed.map(({ name }) => name).join(', ')}`,
      details: { kind: 'sprites', sprites: listed },
      picture: () => contactSheet(sprites),
      film: () => spriteFilm(sprites),
    };
  },
} satisfies Format;
