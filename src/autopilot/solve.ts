import type { Game } from '../game/game.ts';
import { MAX_PLAYERS } from '../sim/input.ts';
import { type Replay, Session } from '../sim/session.ts';
import { Simulation, type Start } from '../sim/simulation.ts';
import { Beam, type Judge } from './beam.ts';
import { guessActions, guessJudges } from './guess.ts';
import { Recorder } from './recorder.ts';
import { type SolveProgress, search } from './search.ts';

const HUMAN = { holdTicks: 6, margin: 2 };
const BUDGET_TICKS_PER_LOOP = 10_000_000;
/** A game that has not been won by now is taken to be endless. */
const LONGEST_LOOP_SECONDS = 30 * 60;

/** The run to search for, and how. */
export interface SolveOptions<Source = unknown> extends Start<Source> {
  /** Holds each decision for 6 ticks, and asks the game's hints to keep 2 px further from danger. */
  human?: boolean;
  /** How many times to clear a game that starts over when it is cleared. 1 unless given. */
  loops?: number;
  /** How many ticks the search may simulate. 10 million for each loop unless given. */
  budget?: number;
}

/** What a search found. The same game and options always give the same solution. */
export interface Solution<Source = unknown> {
  solved: boolean;
  /** The winning run or, failing that, the one that got furthest. */
  replay: Replay<Source>;
  /** How many times `lives` fell in that run. */
  deaths: number;
  /** Ticks that the search played, over all routes. */
  simulated: number;
}

function judgesOf({ autopilot }: Game, run: Simulation, { human, loops = 1 }: SolveOptions): Judge[] {
  if (!autopilot) return guessJudges(run.summary().lives);
  const attempt = { content: run.content, tick: 0, margin: human ? HUMAN.margin : 0, loops, deciding: false };
  const judge: Judge = ({ state, tick }, deciding) => {
    attempt.tick = tick;
    attempt.deciding = deciding;
    return autopilot.progress(state, attempt);
  };
  return [judge];
}

function countDeaths(game: Game, replay: Replay): number {
  const run = new Simulation(game, replay);
  let deaths = 0;
  for (let at = 0; at < replay.inputs.length; at += MAX_PLAYERS) {
    const { lives } = run.summary();
    run.advance(replay.inputs[at]);
    if (run.summary().lives < lives) deaths++;
  }
  return deaths;
}

/** `solve`, a decision at a time: it yields its progress and returns the solution. To cancel, stop calling `next`. */
export function* solveInSteps<Source>(
  game: Game<unknown, Source, unknown>,
  options: SolveOptions<Source> = {},
): Generator<SolveProgress, Solution<Source>> {
  const { human, loops = 1, budget = BUDGET_TICKS_PER_LOOP * loops, seed, content } = options;
  const start = { seed, content, options: options.options };
  const run = new Simulation(game, start);
  const beam = new Beam(run, game.autopilot?.actions ?? guessActions(game));
  const session = new Session(game, start);
  const recorder = new Recorder(session);
  const lastTick = LONGEST_LOOP_SECONDS * run.ticksPerSecond * loops;
  const limits = { budget, lastTick, holdTicks: human ? HUMAN.holdTicks : undefined };
  for (const judge of judgesOf(game, run, options)) {
    recorder.follow(yield* search(beam, judge, recorder, limits));
    if (beam.value === Infinity || beam.simulated >= budget || session.tick >= lastTick) break;
  }
  const replay = session.toReplay();
  return { solved: beam.value === Infinity, replay, deaths: countDeaths(game, replay), simulated: beam.simulated };
}

/** Searches for inputs that clear a game, playing by its real rules. `onProgress` is called after every decision. */
export function solve<Source>(
  game: Game<unknown, Source, unknown>,
  options?: SolveOptions<Source>,
  onProgress?: (progress: SolveProgress) => void,
): Solution<Source> {
  const steps = solveInSteps(game, options);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}
