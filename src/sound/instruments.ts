import { type Field, readChoice, readFields } from '../text/sections.ts';
import { readNumber } from '../text/words.ts';

const WAVES = ['pulse', 'saw', 'triangle', 'sine', 'drums'] as const;

/** Each setting's least, greatest and usual value. docs/sound.md gives the units. */
const SETTINGS = {
  volume: [0, 4, 1],
  pan: [-1, 1, 0],
  echo: [0, 1, 0],
  octave: [1, 7, 4],
  transpose: [-36, 36, 0],
  attack: [0, 5, 0.004],
  decay: [0.01, 10, 0.2],
  sustain: [0, 1, 0.7],
  release: [0.01, 2, 0.03],
  vibrato: [0, 2, 0],
  detune: [0, 1, 0],
  width: [0.05, 0.5, 0.5],
  fm: [0, 10, 0],
  ratio: [0.25, 16, 1],
  cutoff: [50, 12000, 5000],
  sweep: [0, 12000, 0],
} as const;

type Setting = keyof typeof SETTINGS;

/** How a line of notes sounds. */
export type Instrument = Record<Setting, number> & { wave: (typeof WAVES)[number] };

const BUILT_IN: Readonly<Record<string, Partial<Instrument>>> = {
  lead: { wave: 'pulse', width: 0.25, volume: 1.05, vibrato: 0.25, echo: 0.3, cutoff: 4200 },
  brass: { wave: 'saw', volume: 1.9, attack: 0.02, detune: 0.1, vibrato: 0.2, cutoff: 2200, sweep: 3000, echo: 0.25 },
  flute: { wave: 'sine', volume: 1.3, attack: 0.025, sustain: 0.8, fm: 0.9, vibrato: 0.25, release: 0.06, echo: 0.35 },
  bell: { wave: 'sine', volume: 1.5, fm: 0.8, ratio: 4, decay: 0.45, sustain: 0, release: 0.25, pan: 0.2, echo: 0.45 },
  pluck: { wave: 'saw', volume: 1.1, decay: 0.12, sustain: 0.1, cutoff: 700, sweep: 3500, pan: -0.45, echo: 0.3 },
  arp: { wave: 'pulse', width: 0.125, volume: 0.6, decay: 0.07, sustain: 0.15, pan: 0.5, echo: 0.35 },
  pad: { wave: 'saw', volume: 0.42, attack: 0.15, sustain: 0.9, release: 0.15, detune: 0.14, cutoff: 1400, pan: -0.2 },
  bass: { wave: 'saw', volume: 1.55, octave: 2, decay: 0.1, sustain: 0.65, release: 0.015, cutoff: 420, sweep: 1500 },
  drums: { wave: 'drums' },
  hats: { wave: 'drums', volume: 1.5, pan: 0.3 },
  crash: { wave: 'drums', pan: -0.3 },
};

/** A fresh set of the instruments that every song has, by name. */
export function builtInInstruments(): Map<string, Instrument> {
  const usual = Object.fromEntries(Object.entries(SETTINGS).map(([key, range]) => [key, range[2]]));
  return new Map(Object.entries(BUILT_IN).map(([name, settings]) => [name, { ...usual, ...settings } as Instrument]));
}

/** The fields of `[instrument NAME]`. They alter the instrument named by `like`, or else by NAME, or else `lead`. */
export function readInstrument(name: string, fields: Field[], known: ReadonlyMap<string, Instrument>): Instrument {
  const keys = Object.keys(SETTINGS) as Setting[];
  const { like, wave, ...numbers } = readFields(fields, ['like', 'wave', ...keys]);
  const base = like ? readChoice(like, 'instrument', [...known.keys()]) : name;
  const instrument = { ...(known.get(base) ?? known.get('lead')!) };
  if (wave) instrument.wave = readChoice(wave, 'wave', WAVES);
  for (const key of keys) {
    const span = numbers[key];
    if (span) instrument[key] = readNumber(span, key, SETTINGS[key][0], SETTINGS[key][1]);
  }
  return instrument;
}
