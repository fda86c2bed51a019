import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that lives outside any component. Those that call `useWatched` are drawn again when it is set. */
export class Watched<Value> {
  readonly listeners = new Set<(value: Value) => void>();
  #value: Value;

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    for (const listener of this.listeners) listener(value);
  }
}

/** The present value, which the calling component then follows. */
export function useWatched<Value>(watched: Watched<Value>): Value {
  const [, show] = useState(watched.value);
  useLayoutEffect(() => {
    watched.listeners.add(show);
    show(watched.value);
    return () => void watched.listeners.delete(show);
  }, [watched]);
  return watched.value;
}
