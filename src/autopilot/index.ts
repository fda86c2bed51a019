export type { SolveProgress } from './search.ts';
export { type Solution, type SolveOptions, solve, solveInSteps } from './solve.ts';
