import type { FileError } from '../../text/file-error.ts';
import type { Element, Tree } from '../source/element.ts';

/** Where the instructions from an address on came from. */
export interface Origin {
  address: number;
  element: Element;
  /** The nearest labelled element, such as `action "top"`. */
  owner: string;
}

const MAX_CALLERS_NAMED = 3;

/** The error for a fault met while running, placed at the first of `addresses`. The rest are its callers. */
export function runFault(
  fault: Tree['fault'],
  origins: readonly Origin[],
  addresses: readonly number[],
  reason: string,
): FileError {
  const chain = addresses.map((address) => origins.findLast((origin) => origin.address <= address)!);
  const [owner, ...callers] = new Set(chain.map((origin) => origin.owner));
  const from = callers.length > 0 ? ` (from ${callers.slice(0, MAX_CALLERS_NAMED).join(', from ')})` : '';
  return fault(chain[0]!.element, `The ${owner}${from} ${reason}`);
}
