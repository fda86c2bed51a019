import type { Session } from '../sim/session.ts';

export function checked<Result>(rules: () => Result, _sessionOf: (result: Result) => Session): Result {
  return rules();
}
