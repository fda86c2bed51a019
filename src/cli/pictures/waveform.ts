import { rasterise } from '../../game/picture.ts';
import type { Bitmap } from '../../gfx/bitmap.ts';
import { Gfx } from '../../gfx/gfx.ts';
import type { SoundFacts } from '../imported/sound-file.ts';
import { BACKDROP } from './backdrop.ts';

const WIDTH = 480;
const HEIGHT = 150;
/** The y of silence, and how far from it full level is drawn. */
const MIDDLE = 84;
const REACH = 60;

/** A sound's first channel from start to end, under a caption. */
export function waveform({ levelAt, seconds = 0, sampleRate = 0 }: SoundFacts, caption: string): Bitmap {
  const gfx = new Gfx(WIDTH, HEIGHT);
  gfx.clear(BACKDROP);
  gfx.text(caption, { x: 6, y: 6 }, { colour: 'silver' });
  if (!levelAt) gfx.text('Only a plain WAV file shows its wave.', { x: WIDTH / 2, y: MIDDLE }, { align: 'centre' });
  const frames = Math.round(seconds * sampleRate);
  for (let x = 0; levelAt && x < WIDTH; x++) {
    let [low, high] = [0, 0];
    for (let frame = Math.floor((x * frames) / WIDTH); frame < ((x + 1) * frames) / WIDTH; frame++) {
      const level = levelAt(frame);
      if (level < low) low = Math.max(level, -1);
      if (level > high) high = Math.min(level, 1);
    }
    gfx.rect(x, MIDDLE - high * REACH, 1, 1 + (high - low) * REACH, 'cyan');
  }
  return rasterise(gfx);
}
