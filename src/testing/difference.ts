type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** `.name` or `[3]`, as it would be written in code. */
export function accessor(key: string): string {
  return /^\d+$/.test(key) ? `[${key}]` : `.${key}`;
}

function show(value: unknown): string {
  return typeof value === 'string' ? JSON.stringify(value) : isObject(value) ? 'an object' : String(value);
}

function differenceBelow(first: unknown, second: unknown): string | undefined {
  if (Object.is(first, second)) return undefined;
  if (!isObject(first) || !isObject(second)) return ` was ${show(first)}, then ${show(second)}`;
  if (first.length !== second.length) return `.length was ${show(first.length)}, then ${show(second.length)}`;
  if (ArrayBuffer.isView(first)) {
    const at = (first as unknown as Float64Array).findIndex((value, index) => !Object.is(value, second[index]));
    return at < 0 ? undefined : `[${at}]${differenceBelow(first[at], second[at])}`;
  }
  for (const key in { ...first, ...second }) {
    const difference = differenceBelow(first[key], second[key]);
    if (difference) return accessor(key) + difference;
  }
  return undefined;
}

/** The first field in which two trees of plain data differ, as in `state.rocks[2].x was 4, then 5`. */
export function firstDifference(first: unknown, second: unknown): string | undefined {
  return differenceBelow(first, second)?.replace(/^\./, '');
}
