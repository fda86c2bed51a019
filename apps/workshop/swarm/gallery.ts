import type { Bitmap } from 'tamaya';
import { SOURCE } from '../../../games/swarm/content/source.ts';
import { preview } from '../../../games/swarm/preview.ts';
import { stillOf } from '../reel/still.ts';
import { contentOf } from './content.ts';
import first from './first-waves.swarm?raw';

const PICTURED_TICK = 560;

export const STARTERS: Readonly<Record<string, string>> = {
  'first-waves': first,
  ...Object.fromEntries(SOURCE.stages.map(({ name, text }) => [/[a-z]+/.exec(name)![0], text])),
};

export const thumbnail = (text: string): Bitmap => stillOf(preview, contentOf(text), PICTURED_TICK);
