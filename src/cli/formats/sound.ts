import { FileError } from '../../text/file-error.ts';
import type { Format } from '../format.ts';
import { readSoundFacts } from '../imported/sound-file.ts';
import { count } from '../output.ts';
import { waveform } from '../pictures/waveform.ts';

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
