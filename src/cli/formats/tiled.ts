import type { Format } from '../format.ts';

export default {
  extensions: ['.tmx', '.tmj', '.tsx', '.tsj', '.tx', '.tj', '.json', '.xml'],
  recognises: ({ text }, extension) => extension !== '.xml' || /<(map|tileset|template)[\s>]/.test(text),
  read: async (file) => (await import('../imported/tiled-reading.ts')).readTiledFile(file),
} satisfies Format;
