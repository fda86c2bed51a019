import { FileError } from '../../text/file-error.ts';
import type { Format } from '../format.ts';
import { onDisk } from '../imported/on-disk.ts';
import { count } from '../output.ts';
import { contactSheet, spriteFilm } from '../pictures/contact-sheet.ts';

export default {
  extensions: ['.json', '.aseprite', '.ase'],
  recognises: ({ text }) => /"frames"\s*:/.test(text) && !text.includes('"tilewidth"'),
  async read(file) {
    const { EXPORT_ADVICE, readAseprite } = await import('../../importers/aseprite.ts');
    if (/\.ase(prite)?$/i.test(file.name)) {
      throw new FileError({ file: file.name }, `Aseprite's own files are not supported. ${EXPORT_ADVICE}`);
    }
    const sprites = readAseprite(onDisk(file).files, file.name);
    const listed = Object.entries(sprites).map(([name, { width, height, frames, ticks }]) => {
      return { name, width, height, frames: frames.length, ticks };
    });
    const { width, height, frames } = listed[0]!;
    const names = listed.map(({ name }) => name).join(', ');
    return {
      description: `an Aseprite sheet of ${count(frames, 'frame')} of ${width}×${height}, as ${count(listed.length, 'sprite')}: ${names}`,
      details: { kind: 'aseprite', width, height, frames, sprites: listed },
      picture: () => contactSheet(sprites),
      film: () => spriteFilm(sprites),
    };
  },
} satisfies Format;
