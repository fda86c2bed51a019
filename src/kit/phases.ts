/** Something that is in one named phase at a time. */
export interface Phased<Name extends string = string> {
  phase: Name;
  /** Ticks already spent in this phase. */
  age: number;
}

/**
 * Turns a table of phases into a function that steps one thing. Each entry runs once a tick while the thing is in
 * that phase, and returns the name of the next phase to change to it.
 */
export function phases<Self extends Phased, World = unknown, Context = unknown>(
  // biome-ignore lint/suspicious/noConfusingVoidType: a phase that never ends needs no return statement
  table: Record<Self['phase'], (self: Self, world: World, context: Context) => Self['phase'] | undefined | void>,
): (self: Self, world: World, context: Context) => void {
  return (self, world, context) => {
    const next = table[self.phase as Self['phase']](self, world, context);
    self.age++;
    if (next) {
      self.phase = next;
      self.age = 0;
    }
  };
}
