import type { Cloneable } from '../sim/plain-data.ts';
import { accessor } from './difference.ts';

function inspect(value: unknown, path: string, seen: Map<object, string>): string | undefined {
  if (Number.isNaN(value)) {
    return `${path} is NaN (not a number). Look for a misspelt or missing field in the sums that make it, or 0 divided by 0.`;
  }
  if (typeof value === 'function') {
    return `${path} is a function, which a snapshot cannot copy. Store a name, such as type: 'rock', and choose the code by it.`;
  }
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return undefined;
  const earlier = seen.get(value);
  // Frozen content cannot change, so it does not matter that a snapshot makes two of it.
  if (earlier !== undefined && !Object.isFrozen(value)) {
    return `${path} is the same object as ${earlier}, and a snapshot would split them. Store a copy, { ...it }, or an index.`;
  }
  seen.set(value, path);
  if (typeof (value as Partial<Cloneable>).clone === 'function') return undefined;
  const prototype: unknown = Object.getPrototypeOf(value);
  if (!Array.isArray(value) && prototype !== Object.prototype && prototype !== null) {
    const kind = value.constructor?.name || (value as Generator)[Symbol.toStringTag as never] || 'class instance';
    return `${path} is a ${kind}, which a snapshot cannot copy. Use plain objects and arrays.`;
  }
  for (const [key, field] of Object.entries(value)) {
    const fault = inspect(field, path + accessor(key), seen);
    if (fault) return fault;
  }
  return undefined;
}

/** Names the first part of a state that is NaN or would not survive a snapshot, and says how to mend it. */
export function findUnsafeState(state: unknown): string | undefined {
  return inspect(state, 'state', new Map());
}
