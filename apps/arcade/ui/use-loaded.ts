import { useLayoutEffect, useState } from 'preact/hooks';

/** Neither field is set until the work has ended. */
interface Loaded<Value> {
  value?: Value;
  error?: unknown;
}

/** The result of some asynchronous work, which is done again whenever `key` changes. */
export function useLoaded<Value>(load: () => Promise<Value>, key: unknown): Loaded<Value> {
  const [result, setResult] = useState<Loaded<Value> & { key: unknown }>();
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ key, value }),
      (error) => wanted && setResult({ key, error }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return result && result.key === key ? result : {};
}
