/** A part of the state that copies itself, such as a pool that copies only its live slots. */
export interface Cloneable {
  clone(): unknown;
}

type Fields = Record<string, unknown>;

/** A deep copy of a tree of plain data, typed arrays and `Cloneable` pools. */
export function copy<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as Value;
  if (ArrayBuffer.isView(value)) return (value as unknown as Uint8Array).slice() as Value;
  if (typeof (value as Partial<Cloneable>).clone === 'function')
    return (value as unknown as Cloneable).clone() as Value;
  const fields = { ...value } as Fields;
  for (const key in fields) {
    const field = fields[key];
    if (typeof field === 'object') fields[key] = copy(field);
  }
  return fields as Value;
}

/** Roughly how many bytes a tree of plain data takes, erring high. */
export function weigh(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 16;
  if (ArrayBuffer.isView(value)) return 200 + value.byteLength;
  return Object.values(value).reduce<number>((bytes, field) => bytes + weigh(field), 48);
}

/** Freezes a tree in place. Typed arrays cannot be frozen, and are left as they are. */
export function freeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null && !ArrayBuffer.isView(value) && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
  return value;
}
