export { parseInputs, play } from './inputs.ts';
