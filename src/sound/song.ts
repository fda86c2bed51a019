/** Writes the next stretch of a song into two silent channels, whose length is the same multiple of 32. */
export type SongStream = (left: Float32Array, right: Float32Array) => void;

/** A piece of music, made by `readSong`. It carries its own synthesiser, so a game with no songs ships none. */
export interface Song {
  /** How long it lasts before anything repeats, the intro included. */
  readonly seconds: number;
  /** Plays it from the top. */
  stream(sampleRate: number): SongStream;
}
