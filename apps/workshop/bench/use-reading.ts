import { useMemo, useRef } from 'preact/hooks';
import type { Draft } from '../text/draft.ts';

/** What a reader made of a text. */
interface Reading<Value> {
  /** From the last text that was sound, if any has been. */
  value: Value | undefined;
  /** What is wrong with the present text. */
  fault: Error | undefined;
}

/** What `read` gives, or else what it throws. */
export function attempt<Value>(read: () => Value): Reading<Value> {
  try {
    return { value: read(), fault: undefined };
  } catch (error) {
    return { value: undefined, fault: error as Error };
  }
}

/** Reads again whenever the text or one of `inputs` changes, and keeps the last good result while `read` throws. */
export function useReading<Value>(
  { project, text }: Draft,
  read: (text: string) => Value,
  inputs: readonly unknown[] = [],
): Reading<Value> {
  const good = useRef<Value | undefined>(undefined);
  return useMemo(() => {
    const { value, fault } = attempt(() => read(text));
    if (!fault) project.soundText = text;
    const { soundText } = project;
    good.current = value ?? good.current ?? (soundText ? attempt(() => read(soundText)).value : undefined);
    return { value: good.current, fault };
  }, [text, ...inputs]);
}
