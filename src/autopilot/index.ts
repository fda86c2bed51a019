export { type Solution, type SolveOptions, type SolveProgress, solve, solveInSteps } from './solve.ts';
