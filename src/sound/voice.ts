import type { Instrument } from './instruments.ts';

/** Envelopes, vibrato and the starts of notes move in blocks of this many samples: under a millisecond. */
export const BLOCK = 32;

/** One sounding note. */
export interface Voice {
  readonly instrument: Instrument;
  /** Overwrites a block with its next samples, and says whether there are more to come. */
  render(block: Float32Array): boolean;
}

const TURN = Math.PI * 2;
const VIBRATO_HERTZ = 5.6;
/** Vibrato swells over this long, so that short notes stay in tune. */
const VIBRATO_SWELL_SECONDS = 0.45;
const FILTER_DAMPING = 1.1;
const INAUDIBLE = 0.004;
/** The part of its written length for which a note is held, which parts it from the next. */
const GATE = 0.9;

/** A sawtooth whose jump is rounded over two samples (polyBLEP), or high notes would alias. */
function saw(phase: number, step: number): number {
  const naive = 2 * phase - 1;
  if (phase < step) return naive + (1 - phase / step) ** 2;
  if (phase > 1 - step) return naive - (1 - (1 - phase) / step) ** 2;
  return naive;
}

const wrap = (phase: number): number => (phase >= 1 ? phase - 1 : phase);

/** A pitched note: one or two oscillators, through a low-pass filter and an envelope. */
export class Tone implements Voice {
  readonly instrument: Instrument;
  readonly #sampleRate: number;
  readonly #hertz: number;
  readonly #heldSeconds: number;
  /** Two oscillators' phases, in turns, then their modulators'. */
  readonly #phases = Float64Array.of(0, 0.37, 0, 0);
  #age = 0;
  #level = 0;
  #band = 0;
  #low = 0;

  constructor(instrument: Instrument, pitch: number, seconds: number, sampleRate: number) {
    this.instrument = instrument;
    this.#sampleRate = sampleRate;
    this.#hertz = 440 * 2 ** ((pitch - 69) / 12);
    this.#heldSeconds = seconds * GATE;
  }

  render(block: Float32Array): boolean {
    const { attack, decay, sustain, release, vibrato, detune, cutoff, sweep } = this.instrument;
    this.#age += BLOCK / this.#sampleRate;
    const age = this.#age;
    const fresh = Math.exp(-age / decay);
    const released = age > this.#heldSeconds ? Math.exp((this.#heldSeconds - age) / release) : 1;
    const body = (sustain + (1 - sustain) * fresh) * released;
    const bend = vibrato && vibrato * Math.min(1, age / VIBRATO_SWELL_SECONDS) * Math.sin(TURN * VIBRATO_HERTZ * age);

    block.fill(0);
    this.#oscillate(block, 0, bend - detune / 2, body);
    if (detune) this.#oscillate(block, 1, bend + detune / 2, body);
    this.#shape(block, cutoff + sweep * fresh, body * Math.min(1, age / attack) * (detune ? 0.65 : 1));
    return body > INAUDIBLE;
  }

  #oscillate(block: Float32Array, oscillator: number, semitones: number, brightness: number): void {
    const { wave, width, fm, ratio } = this.instrument;
    const step = Math.min(0.5, (this.#hertz * Math.exp((semitones * Math.LN2) / 12)) / this.#sampleRate);
    let phase = this.#phases[oscillator]!;
    if (wave === 'saw') {
      for (let i = 0; i < BLOCK; i++, phase = wrap(phase + step)) block[i]! += saw(phase, step);
    } else if (wave === 'pulse') {
      for (let i = 0; i < BLOCK; i++, phase = wrap(phase + step)) {
        block[i]! += saw(phase, step) - saw(wrap(phase + width), step);
      }
    } else if (wave === 'triangle') {
      for (let i = 0; i < BLOCK; i++, phase = wrap(phase + step)) block[i]! += 4 * Math.abs(phase - 0.5) - 1;
    } else {
      let modulator = this.#phases[oscillator + 2]!;
      for (let i = 0; i < BLOCK; i++, phase = wrap(phase + step), modulator += step * ratio) {
        block[i]! += Math.sin(TURN * phase + fm * brightness * Math.sin(TURN * modulator));
      }
      this.#phases[oscillator + 2] = modulator % 1;
    }
    this.#phases[oscillator] = phase;
  }

  /** A trapezoidal state-variable filter, which stays stable however fast its cutoff moves. */
  #shape(block: Float32Array, cutoffHertz: number, nextLevel: number): void {
    const gain = Math.tan(Math.PI * Math.min(0.45, cutoffHertz / this.#sampleRate));
    const scale = 1 / (1 + gain * (gain + FILTER_DAMPING));
    const slope = (nextLevel - this.#level) / BLOCK;
    let level = this.#level;
    let bandState = this.#band;
    let lowState = this.#low;
    for (let i = 0; i < BLOCK; i++, level += slope) {
      const band = scale * (bandState + gain * (block[i]! - lowState));
      const low = lowState + gain * band;
      bandState = 2 * band - bandState;
      lowState = 2 * low - lowState;
      block[i] = low * level;
    }
    this.#level = nextLevel;
    this.#band = bandState;
    this.#low = lowState;
  }
}
