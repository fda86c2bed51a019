/** A sound effect: a list of ZzFX parameters, or the URL of a sound file. */
export type Sound = readonly (number | undefined)[] | string;
