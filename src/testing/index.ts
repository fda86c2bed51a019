export { forbidInexact } from './inexact.ts';
export { play } from './inputs.ts';
export { syncTest } from './sync.ts';
