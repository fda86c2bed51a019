import { useMemo, useRef } from 'preact/hooks';

/** What a reader made of a text. */
interface Reading<Value> {
  /** From the last text that was sound, if any has been. */
  value: Value | undefined;
  /** What is wrong with the present text. */
  fault: Error | undefined;
}

/** Reads again whenever one of `inputs` changes, and keeps the last good result while `read` throws. */
export function useReading<Value>(read: () => Value, inputs: readonly unknown[]): Reading<Value> {
  const good = useRef<Value | undefined>(undefined);
  return useMemo(() => {
    try {
      good.current = read();
      return { value: good.current, fault: undefined };
    } catch (error) {
      return { value: good.current, fault: error as Error };
    }
  }, inputs);
}
