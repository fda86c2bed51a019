import { BUILT_IN_SOUNDS } from '../../sound/built-in.ts';
import type { Song, SongStream } from '../../sound/song.ts';
import type { Sound } from '../../sound/sound.ts';
import { loadSound } from './load-sound.ts';

/** Copies of a sound that start closer than this would only add up to a louder one. */
const RETRIGGER_SECONDS = 0.04;
const MAX_COPIES = 4;
const ZZFX_DEFAULT_RANDOMNESS = 0.05;
const CHUNK_FRAMES = 4096;
/** The page can stall for about this long before the music has a gap. */
const AHEAD_SECONDS = 0.5;
const START_DELAY_SECONDS = 0.05;
const FADE_TIME_CONSTANT = 0.04;

interface Effect {
  buffer: AudioBuffer;
  randomness: number;
  startedAt: number;
  copies: AudioBufferSourceNode[];
}

/** The audio graph: effects and music, each with a volume, into one limiter. */
export interface Mixer {
  effects: AudioParam;
  music: AudioParam;
  /** Settles when every sound has loaded or failed. */
  ready: Promise<unknown>;
  play(name: string): void;
  /** Keeps a little of `song` scheduled, and fades out any other. Call it several times a second. */
  feed(song: Song | undefined): void;
}

export function createMixer(context: BaseAudioContext, sounds?: Readonly<Record<string, Sound>>): Mixer {
  const limiter = new DynamicsCompressorNode(context, { threshold: -9, knee: 0, ratio: 20, attack: 0, release: 0.15 });
  // The compressor adds gain of its own and lets short peaks through, so it needs room after it.
  limiter.connect(new GainNode(context, { gain: 0.7 })).connect(context.destination);
  const gainInto = (output: AudioNode): GainNode => {
    const node = context.createGain();
    node.connect(output);
    return node;
  };
  const start = (buffer: AudioBuffer, output: AudioNode, time: number, playbackRate = 1): AudioBufferSourceNode => {
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    source.connect(output);
    source.start(time);
    return source;
  };
  const effects = gainInto(limiter);
  const music = gainInto(limiter);
  const loaded = new Map<string, Effect>();
  let playing: { song: Song; stream: SongStream; fader: GainNode; frame: number } | undefined;

  return {
    effects: effects.gain,
    music: music.gain,
    ready: Promise.all(
      Object.entries({ ...BUILT_IN_SOUNDS, ...sounds }).map(async ([name, sound]) => {
        const randomness = typeof sound === 'string' ? 0 : (sound[1] ?? ZZFX_DEFAULT_RANDOMNESS);
        try {
          loaded.set(name, { buffer: await loadSound(context, sound), randomness, startedAt: -1, copies: [] });
        } catch (error) {
          console.error(`The sound "${name}" could not be loaded.`, error);
        }
      }),
    ),

    play(name: string): void {
      const effect = loaded.get(name);
      const now = context.currentTime;
      if (!effect || now - effect.startedAt < RETRIGGER_SECONDS) return;
      effect.startedAt = now;
      const pitch = 1 + effect.randomness * (Math.random() * 2 - 1);
      if (effect.copies.push(start(effect.buffer, effects, now, pitch)) > MAX_COPIES) effect.copies.shift()!.stop();
    },

    feed(song: Song | undefined): void {
      const { currentTime, sampleRate } = context;
      if (song !== playing?.song) {
        playing?.fader.gain.setTargetAtTime(0, currentTime, FADE_TIME_CONSTANT);
        playing = song && { song, stream: song.stream(sampleRate), fader: gainInto(music), frame: -1 };
      }
      if (!playing) return;
      // Chunks start on whole frames, or the browser would interpolate and their joins would click.
      if (playing.frame < currentTime * sampleRate) {
        playing.frame = Math.ceil((currentTime + START_DELAY_SECONDS) * sampleRate);
      }
      // Two at most, to spread the start of a song over several frames.
      for (let chunks = 0; chunks < 2 && playing.frame < (currentTime + AHEAD_SECONDS) * sampleRate; chunks++) {
        const buffer = context.createBuffer(2, CHUNK_FRAMES, sampleRate);
        playing.stream(buffer.getChannelData(0), buffer.getChannelData(1));
        start(buffer, playing.fader, playing.frame / sampleRate);
        playing.frame += CHUNK_FRAMES;
      }
    },
  };
}
