import type { Session } from '../sim/session.ts';
import { forbidInexact } from '../testing/inexact.ts';
import { findUnsafeState } from '../testing/unsafe-state.ts';

/** Runs some of a game's rules. In development it throws if they do anything that would spoil a replay. */
export function runChecked(rules: () => Session): Session {
  if (!import.meta.env?.DEV) return rules();
  const session = forbidInexact(rules);
  const fault = findUnsafeState(session.state);
  if (fault) throw new Error(fault);
  return session;
}
