import { Random } from '../sim/random.ts';
import { Drum } from './drums.ts';
import type { Note, Score } from './score.ts';
import type { SongStream } from './song.ts';
import { BLOCK, Tone, type Voice } from './voice.ts';

/** Puts a full band at about −26 dBFS RMS, which leaves room above it for the effects. */
const VOICE_LEVEL = 0.036;
const MAX_VOICES = 48;
const ECHO_FEEDBACK = 0.45;
const ECHO_CUTOFF_HERTZ = 3000;

/** Plays a score for ever. Tails and echoes ring on across the loop, so it has no seam. */
export function streamScore({ order, loopFrom, secondsPerBar, echoSeconds }: Score, sampleRate: number): SongStream {
  const random = new Random(1);
  const voices: Voice[] = [];
  const block = new Float32Array(BLOCK);
  const echoFrames = Math.round((echoSeconds * sampleRate) / BLOCK) * BLOCK;
  const echoLeft = new Float32Array(echoFrames);
  const echoRight = new Float32Array(echoFrames);
  const echoDamping = 1 - Math.exp((-2 * Math.PI * ECHO_CUTOFF_HERTZ) / sampleRate);
  let muffled = 0;
  let frame = 0;
  let partIndex = 0;
  let partStartBar = 0;
  let noteIndex = 0;

  const voiceFor = ({ instrument, pitch, bars }: Note): Voice =>
    typeof pitch === 'string'
      ? new Drum(instrument, pitch, random, sampleRate)
      : new Tone(instrument, pitch, bars * secondsPerBar, sampleRate);

  function startDueNotes(): void {
    const now = frame / sampleRate / secondsPerBar;
    for (;;) {
      const part = order[partIndex]!;
      const note = part.notes[noteIndex];
      if (partStartBar + (note ? note.bar : part.bars) > now) return;
      if (note) {
        if (voices.push(voiceFor(note)) > MAX_VOICES) voices.shift();
        noteIndex++;
      } else {
        partStartBar += part.bars;
        partIndex = partIndex + 1 < order.length ? partIndex + 1 : loopFrom;
        noteIndex = 0;
      }
    }
  }

  /** Each repeat crosses to the other side, a little duller. */
  function addEcho(left: Float32Array, right: Float32Array, at: number, echoAt: number): void {
    let smooth = muffled;
    for (let i = 0; i < BLOCK; i++) {
      smooth += (echoLeft[echoAt + i]! - smooth) * echoDamping;
      const bounced = echoRight[echoAt + i]!;
      left[at + i]! += smooth;
      right[at + i]! += bounced;
      echoLeft[echoAt + i] = bounced * ECHO_FEEDBACK;
      echoRight[echoAt + i] = smooth * Math.sqrt(ECHO_FEEDBACK);
    }
    muffled = smooth;
  }

  function addVoices(left: Float32Array, right: Float32Array, at: number, echoAt: number): void {
    for (let index = voices.length - 1; index >= 0; index--) {
      const voice = voices[index]!;
      if (!voice.render(block)) voices.splice(index, 1);
      const { volume, pan, echo } = voice.instrument;
      const level = volume * VOICE_LEVEL;
      const leftLevel = level * Math.sqrt(1 - pan);
      const rightLevel = level * Math.sqrt(1 + pan);
      for (let i = 0; i < BLOCK; i++) {
        const sample = block[i]!;
        left[at + i]! += sample * leftLevel;
        right[at + i]! += sample * rightLevel;
        echoLeft[echoAt + i]! += sample * level * echo;
      }
    }
  }

  return (left, right) => {
    for (let at = 0; at < left.length; at += BLOCK, frame += BLOCK) {
      startDueNotes();
      addEcho(left, right, at, frame % echoFrames);
      addVoices(left, right, at, frame % echoFrames);
    }
  };
}
