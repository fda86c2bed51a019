/** What the header of a sound file says. */
export interface SoundFacts {
  format: string;
  channels?: number;
  sampleRate?: number;
  seconds?: number;
  /** The level of the first channel at a frame, from -1 to 1, if it can be had without a decoder. */
  levelAt?(frame: number): number;
}

const [PCM, FLOAT, EXTENSIBLE] = [1, 3, 0xfffe];
const OPUS_RATE = 48_000;
/** In kilobits a second, for MPEG 1 and then for MPEG 2 and 2.5. */
const MP3_BIT_RATES = [
  [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
  [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
];

function readWave(bytes: Buffer): SoundFacts | undefined {
  const chunks = new Map<string, Buffer>();
  for (let at = 12; at + 8 <= bytes.length && !chunks.has('data'); ) {
    const [name, size] = [bytes.toString('latin1', at, at + 4), bytes.readUInt32LE(at + 4)];
    if (name === 'fmt ' || name === 'data') chunks.set(name, bytes.subarray(at + 8, at + 8 + size));
    at += 8 + size + (size % 2);
  }
  const [header, data] = [chunks.get('fmt '), chunks.get('data')];
  if (!header || !data) return undefined;
  const [channels, sampleRate, frameBytes] = [header.readUInt16LE(2), header.readUInt32LE(4), header.readUInt16LE(12)];
  const coding = header.readUInt16LE(header.readUInt16LE(0) === EXTENSIBLE ? 24 : 0);
  const width = frameBytes / channels;
  const levelAt = (frame: number): number => {
    const at = frame * frameBytes;
    if (coding === FLOAT) return width === 4 ? data.readFloatLE(at) : data.readDoubleLE(at);
    return width === 1 ? data[at]! / 128 - 1 : data.readIntLE(at, width) / 2 ** (8 * width - 1);
  };
  if (!(coding === PCM ? [1, 2, 3, 4] : coding === FLOAT ? [4, 8] : []).includes(width)) {
    return { format: 'compressed WAV', channels, sampleRate, seconds: data.length / header.readUInt32LE(8) };
  }
  return { format: 'WAV', channels, sampleRate, seconds: Math.floor(data.length / frameBytes) / sampleRate, levelAt };
}

function readOgg(bytes: Buffer): SoundFacts | undefined {
  const header = bytes.subarray(27 + bytes.readUInt8(26));
  const frames = Number(bytes.readBigUInt64LE(bytes.lastIndexOf('OggS\0') + 6));
  const codec = header.toString('latin1', 0, 7);
  if (codec === 'OpusHea') {
    const seconds = (frames - header.readUInt16LE(10)) / OPUS_RATE;
    return { format: 'Ogg Opus', channels: header[9], sampleRate: OPUS_RATE, seconds };
  }
  if (codec !== '\x01vorbis') return { format: 'Ogg' };
  const sampleRate = header.readUInt32LE(12);
  return { format: 'Ogg Vorbis', channels: header[11], sampleRate, seconds: frames / sampleRate };
}

function readFlac(bytes: Buffer): SoundFacts {
  const sampleRate = bytes.readUIntBE(18, 3) >> 4;
  const frames = bytes.readUIntBE(21, 5) % 2 ** 36;
  return {
    format: 'FLAC',
    channels: ((bytes[20]! >> 1) & 7) + 1,
    sampleRate,
    seconds: frames / sampleRate || undefined,
  };
}

/** An MP3 has no header of its own, so its length is the sum of its frames'. */
function readMp3(bytes: Buffer): SoundFacts | undefined {
  let facts: SoundFacts | undefined;
  let seconds = 0;
  for (let at = bytes.indexOf(0xff); at >= 0 && at + 4 <= bytes.length; ) {
    const header = bytes.readUInt32BE(at);
    const halvings = [2, Number.NaN, 1, 0][(header >> 19) & 3]!;
    const sampleRate = [44_100, 48_000, 32_000, Number.NaN][(header >> 10) & 3]! / 2 ** halvings;
    const bitRate = MP3_BIT_RATES[halvings ? 1 : 0]![(header >> 12) & 15];
    if ((header & 0xffe60000) !== (0xffe20000 | 0) || !bitRate || !sampleRate) break;
    const frames = halvings ? 576 : 1152;
    // One frame alone may be chance.
    if (seconds > 0) facts ??= { format: 'MP3', channels: ((header >> 6) & 3) === 3 ? 1 : 2, sampleRate };
    seconds += frames / sampleRate;
    at += Math.floor((frames * bitRate * 125) / sampleRate) + ((header >> 9) & 1);
  }
  return facts && { ...facts, seconds };
}

function identify(bytes: Buffer): SoundFacts | undefined {
  const start = bytes.toString('latin1', 0, 12);
  if (/^RIFF.{4}WAVE/s.test(start)) return readWave(bytes);
  if (start.startsWith('OggS')) return readOgg(bytes);
  if (start.startsWith('fLaC')) return readFlac(bytes);
  if (start.startsWith('ftyp', 4)) return { format: 'MPEG-4' };
  if (start.startsWith('\x1aE\xdf\xa3')) return { format: 'WebM' };
  if (/^\xff[\xf0\xf1\xf8\xf9]/.test(start)) return { format: 'AAC' };
  if (!start.startsWith('ID3')) return readMp3(bytes);
  return identify(bytes.subarray(10 + bytes.subarray(6, 10).reduce((size, byte) => size * 128 + byte, 0)));
}

/** What kind of sound these bytes are, or `undefined` if they are none or are damaged. */
export function readSoundFacts({ buffer, byteOffset, length }: Uint8Array): SoundFacts | undefined {
  try {
    const facts = identify(Buffer.from(buffer, byteOffset, length));
    return facts?.sampleRate !== 0 && Number.isFinite(facts?.seconds ?? 0) ? facts : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
