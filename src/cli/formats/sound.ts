import { rasterise } from '../../game/picture.ts';
import type { Bitmap } from '../../gfx/bitmap.ts';
import { Gfx } from '../../gfx/gfx.ts';
import { FileError } from '../../text/file-error.ts';
import type { Format } from '../format.ts';
import { readSoundFacts, type SoundFacts } from '../imported/sound-file.ts';
import { count } from '../output.ts';

const [WIDTH, HEIGHT, MIDDLE, REACH] = [480, 150, 84, 60];

function waveform({ levelAt, seconds = 0, sampleRate = 0 }: SoundFacts, caption: string): Bitmap {
  const gfx = new Gfx(WIDTH, HEIGHT);
  gfx.clear('#283048');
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

export default {
  extensions: ['.wav', '.ogg', '.oga', '.opus', '.mp3', '.flac', '.m4a', '.aac', '.webm'],
  read({ name, bytes }) {
    const facts = readSoundFacts(bytes);
    if (!facts)
      throw new FileError({ file: name }, 'This is not a sound, or it is damaged. Export it again as WAV or MP3.');
    const { format, channels, sampleRate } = facts;
    const seconds = facts.seconds && Number(facts.seconds.toFixed(3));
    const measures = [
      seconds && `${seconds} s`,
      channels && count(channels, 'channel'),
      sampleRate && `${sampleRate} Hz`,
    ];
    const description = [`a sound in ${format} format`, ...measures.filter(Boolean)].join(', ');
    return {
      description,
      details: { kind: 'sound', format, channels, sampleRate, seconds },
      picture: () => waveform(facts, description),
    };
  },
} satisfies Format;
