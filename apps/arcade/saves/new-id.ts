/** A random id that is safe in an address. */
export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);
