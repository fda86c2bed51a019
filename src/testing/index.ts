export { forbidInexact } from './inexact.ts';
export { parseInputs, play } from './inputs.ts';
export { syncTest } from './sync.ts';
export { findUnsafeState } from './unsafe-state.ts';
