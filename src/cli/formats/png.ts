import type { Format } from '../format.ts';
import { onDisk } from '../imported/on-disk.ts';

export default {
  extensions: ['.png'],
  async read(file) {
    const { decodePng } = await import('../../importers/png/decode.ts');
    const image = decodePng(onDisk(file));
    const { width, height } = image;
    const transparent = image.pixels.some((pixel) => pixel >>> 24 < 255);
    return {
      description: `a PNG image of ${width}×${height} pixels, with${transparent ? '' : ' no'} transparency`,
      details: { kind: 'png', width, height, transparent },
      picture: () => image,
    };
  },
} satisfies Format;
