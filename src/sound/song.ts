/** A piece of looping music. Games treat it as opaque: they only hand it to the engine from `music`. */
export interface Song {
  readonly name: string;
}
