import { type Bindings, defaultBindings } from './input/bindings.ts';

/** A player's preferences, as plain data that can be stored. None of them changes how a replay plays. */
export interface Settings {
  version: 1;
  /** Each player's controls. With one player, the keys of both work. Change them with `rebind`. */
  bindings: readonly [Bindings, Bindings];
  /** The character that each rebound key typed, by its `code`. */
  keyLabels: Readonly<Record<string, string>>;
  /** How far a stick must move to count as pressed, from 0.1 to 0.9. */
  deadZone: number;
  /** Fires all the time, and holding `fire` stops it. */
  autofire: boolean;
  /** How far the ship moves for each pixel that a finger drags, from 0.25 to 4. */
  touchSensitivity: number;
  /** Swaps the sides of the touch controls. */
  leftHanded: boolean;
  /** From 0 to 1. */
  effectsVolume: number;
  /** From 0 to 1. */
  musicVolume: number;
  /** `whole` enlarges by a whole number and `fit` fills the element. `auto` is `whole` unless that wastes much room. */
  scaling: 'auto' | 'whole' | 'fit';
  /** Degrees clockwise, for a monitor on its side. */
  rotation: 0 | 90 | 180 | 270;
  scanlines: boolean;
  flash: boolean;
  shake: boolean;
  /** How much to darken the scenery, from 0 to 1. */
  dim: number;
}

/** The settings of a player who has changed nothing. Shake and flash are off under `prefers-reduced-motion`. */
export function defaultSettings(): Settings {
  const lively = !globalThis.matchMedia?.('(prefers-reduced-motion)').matches;
  return {
    version: 1,
    bindings: defaultBindings(),
    keyLabels: {},
    deadZone: 0.5,
    autofire: false,
    touchSensitivity: 1,
    leftHanded: false,
    effectsVolume: 0.8,
    musicVolume: 0.8,
    scaling: 'auto',
    rotation: 0,
    scanlines: false,
    flash: lively,
    shake: lively,
    dim: 0,
  };
}
