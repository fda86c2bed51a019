export { type Button, type Input, input, type Pad } from './input.ts';
export { atan2, clamp, cos, directionTo, distance, type Point, sin, velocity } from './maths.ts';
export type { OptionChoices, Options, OptionValue } from './options.ts';
export { Random } from './random.ts';
export type { Context, GameEvent, Outcome, Rules, Setup, Standing, Summary } from './rules.ts';
export { type Replay, Session } from './session.ts';
export type { Snapshot, Start } from './simulation.ts';
