import { MAX_NESTING } from '../source/element.ts';

/** What the compiler knows of a routine's use of the stack. */
export interface StackUse {
  frameCells: number;
  callees: StackUse[];
  /** Filled in by `measureStacks`. */
  endless?: boolean;
  stackCells?: number;
}

/**
 * Works out the most stack that each routine can need. BulletML has no conditions and a repeat runs at least once, so
 * a routine that reaches a cycle of calls never returns. A call to one can start the stack afresh, and so even a
 * recursive script has a fixed size.
 */
export function measureStacks<Use extends StackUse>(routines: readonly Use[], tooDeep: (routine: Use) => Error): void {
  const seen = new Set<StackUse>();
  const measure = (routine: StackUse, depth: number): void => {
    if (seen.has(routine)) return;
    if (depth > MAX_NESTING) throw tooDeep(routine as Use);
    seen.add(routine);
    let deepest = 0;
    for (const callee of routine.callees) {
      measure(callee, depth + 1);
      if (callee.endless || callee.stackCells === undefined) routine.endless = true;
      else deepest = Math.max(deepest, callee.stackCells);
    }
    routine.stackCells = routine.frameCells + deepest;
  };
  for (const routine of routines) measure(routine, 0);
  const endless = routines.filter((routine) => routine.endless);
  const largest = endless.reduce((most, { stackCells }) => Math.max(most, stackCells!), 0);
  for (const routine of endless) routine.stackCells = largest;
}
