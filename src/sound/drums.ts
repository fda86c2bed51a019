import type { Random } from '../sim/random.ts';
import type { Instrument } from './instruments.ts';
import { BLOCK, type Voice } from './voice.ts';

/** A sine that falls in pitch, and a band of noise. Each has a level, and the seconds in which it fades by 63%. */
interface Recipe {
  tone?: readonly [level: number, fade: number, fromHertz: number, toHertz: number];
  noise: readonly [level: number, fade: number, lowHertz: number, highHertz: number];
}

const KIT: Readonly<Record<string, Recipe>> = {
  k: { tone: [3.1, 0.075, 210, 50], noise: [1.2, 0.005, 800, 5000] },
  s: { tone: [1.5, 0.04, 300, 180], noise: [3, 0.06, 900, 7000] },
  g: { tone: [0.5, 0.025, 280, 190], noise: [1.1, 0.035, 900, 6000] },
  t: { tone: [2, 0.09, 290, 150], noise: [0.8, 0.02, 300, 3000] },
  l: { tone: [2.3, 0.12, 190, 92], noise: [0.8, 0.025, 200, 2000] },
  w: { tone: [1.1, 0.018, 1050, 880], noise: [0.5, 0.004, 1500, 6000] },
  h: { noise: [1.5, 0.016, 7000, 13000] },
  o: { noise: [1.1, 0.08, 6500, 12000] },
  c: { noise: [1.2, 0.42, 3800, 10000] },
};

/** The letters that stand for drums. */
export const DRUM_LETTERS = 'ksgtlwhoc';

const NO_TONE = [0, 0.01, 0, 0] as const;
const PITCH_FALL_SECONDS = 0.022;
const INAUDIBLE = 0.005;

/** One stroke of a drum. */
export class Drum implements Voice {
  readonly instrument: Instrument;
  readonly #recipe: Recipe;
  readonly #sampleRate: number;
  readonly #random: Random;
  #age = 0;
  #phase = 0;
  #rumble = 0;
  #hiss = 0;

  constructor(instrument: Instrument, letter: string, random: Random, sampleRate: number) {
    this.instrument = instrument;
    this.#recipe = KIT[letter]!;
    this.#random = random;
    this.#sampleRate = sampleRate;
  }

  render(block: Float32Array): boolean {
    const { tone = NO_TONE, noise } = this.#recipe;
    const radiansPerHertz = (Math.PI * 2) / this.#sampleRate;
    const toneLevel = tone[0] * Math.exp(-this.#age / tone[1]);
    const noiseLevel = noise[0] * Math.exp(-this.#age / noise[1]);
    const step = (tone[3] + (tone[2] - tone[3]) * Math.exp(-this.#age / PITCH_FALL_SECONDS)) * radiansPerHertz;
    const rumbleRate = 1 - Math.exp(-noise[2] * radiansPerHertz);
    const hissRate = 1 - Math.exp(-noise[3] * radiansPerHertz);
    for (let i = 0; i < BLOCK; i++) {
      this.#hiss += (this.#random.between(-1, 1) - this.#hiss) * hissRate;
      this.#rumble += (this.#hiss - this.#rumble) * rumbleRate;
      this.#phase += step;
      block[i] = (this.#hiss - this.#rumble) * noiseLevel + (toneLevel && Math.sin(this.#phase) * toneLevel);
    }
    this.#age += BLOCK / this.#sampleRate;
    return toneLevel + noiseLevel > INAUDIBLE;
  }
}
