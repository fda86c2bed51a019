/** Every replay starts with this, then its format version and a newline. */
export const SIGNATURE = 'tamaya replay ';

export function looksLikeReplay(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, SIGNATURE.length)) === SIGNATURE;
}
