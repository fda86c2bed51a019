import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that lives outside any component. Those that call `useWatched` are drawn again when it is set. */
export class Watched<Value> {
  readonly listeners = new Set<() => void>();
  #value: Value;

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    for (const listener of this.listeners) listener();
  }
}

/** The present value, which the calling component then follows. */
export function useWatched<Value>(watched: Watched<Value>): Value {
  const [, show] = useState(() => watched.value);
  useLayoutEffect(() => {
    const follow = (): void => show(() => watched.value);
    watched.listeners.add(follow);
    follow();
    return () => void watched.listeners.delete(follow);
  }, [watched]);
  return watched.value;
}
