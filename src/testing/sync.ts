import type { Input } from '../sim/input.ts';
import type { Rules } from '../sim/rules.ts';
import { Simulation, type Start } from '../sim/simulation.ts';
import { firstDifference } from './difference.ts';
import { parseInputs } from './inputs.ts';
import { findUnsafeState } from './unsafe-state.ts';

/** How far back each restore goes. Not a round number, so that it falls out of step with a game's own rhythms. */
const REPLAYED_TICKS = 7;

/**
 * Checks that a game depends on nothing but its state, content, seed and inputs. It plays the inputs (a script, or one
 * for each tick), and every few ticks restores a snapshot and plays them again. It throws at the first difference.
 */
export function syncTest<State, Source, Content>(
  rules: Rules<State, Source, Content>,
  inputs: string | readonly Input[],
  start: Start<Source> = {},
): void {
  const script = typeof inputs === 'string' ? parseInputs(inputs) : inputs;
  const run = new Simulation(rules, start);
  const expectSame = (earlier: unknown): void => {
    const difference = firstDifference(earlier, run.snapshot());
    if (!difference) return;
    throw new Error(
      `Tick ${run.tick} came out differently the second time: ${difference}. Keep everything that changes in the ` +
        'state that create returns, not in a variable outside it, and take chance from random, not Math.random.',
    );
  };
  expectSame(new Simulation(rules, start).snapshot());
  while (run.tick < script.length && run.outcome === 'playing') {
    const before = run.snapshot();
    const stretch = script.slice(run.tick, run.tick + REPLAYED_TICKS);
    const moments = stretch.map((input) => {
      run.advance(input);
      return run.snapshot();
    });
    const unsafe = findUnsafeState(run.state);
    if (unsafe) throw new Error(`By tick ${run.tick}, ${unsafe}`);
    run.restore(before);
    for (const [index, input] of stretch.entries()) {
      run.advance(input);
      expectSame(moments[index]);
    }
  }
}
