import type { Beam, Judge, Route } from './beam.ts';
import type { Recorder } from './recorder.ts';

/** How hard to try: how far before a dead end to start again, with how many runs, deciding how often. */
interface Effort {
  backTicks: number;
  width: number;
  holdTicks: number;
}

/**
 * Each is tried when the one before it fails at the same dead end. Short, fine searches get through a tight spot;
 * long ones mend an early mistake, such as a wrong turn or missed fuel.
 */
const EFFORTS: readonly Effort[] = [
  { backTicks: 24, width: 4, holdTicks: 4 },
  { backTicks: 60, width: 8, holdTicks: 4 },
  { backTicks: 150, width: 16, holdTicks: 4 },
  { backTicks: 400, width: 24, holdTicks: 6 },
  { backTicks: 120, width: 96, holdTicks: 2 },
  { backTicks: 1200, width: 32, holdTicks: 6 },
  { backTicks: 3000, width: 64, holdTicks: 6 },
  { backTicks: 40, width: 256, holdTicks: 1 },
  { backTicks: 600, width: 256, holdTicks: 3 },
  { backTicks: 6000, width: 192, holdTicks: 4 },
];

const CRUISING_HOLD_TICKS = 6;
/** A dead end is behind us once a route has gone this far past it. */
const CLEARANCE_TICKS = 40;
/** A game that needed this long a look back has slow consequences, so the search stays wider from then on. */
const LONG_BACK_TICKS = 1000;
/** While progress stands still, the beam gains one run in this many ticks, so that it explores. */
const STALL_TICKS_PER_RUN = 120;
const WIDEST_STALL = 16;

/** How a search is getting on. */
export interface SolveProgress {
  /** The furthest tick that any route has reached. */
  tick: number;
  simulated: number;
  budget: number;
}

interface Limits {
  /** The search stops once the beam has simulated this many ticks. */
  budget: number;
  /** No route goes on past this tick. */
  lastTick: number;
  /** Holds every decision this long, whatever the effort. */
  holdTicks?: number;
}

const tickOf = (route: Route | undefined): number => route?.tick ?? 0;

/**
 * Follows the single best move while that works, and at each dead end goes back and tries harder. It yields after
 * every decision, and returns the winning route, or the furthest if it gives up.
 */
export function* search(
  beam: Beam,
  judge: Judge,
  recorder: Recorder,
  limits: Limits,
): Generator<SolveProgress, Route | undefined> {
  let furthest: Route | undefined;
  let failures = 0;
  let deadEnd = 0;
  let cruisingWidth = 1;
  let record = { value: -Infinity, tick: 0 };

  const goBack = (ticks: number): void => {
    let route = furthest;
    while (route && route.tick > tickOf(furthest) - ticks) route = route.before;
    recorder.follow(route);
    beam.restart(route, recorder.session.snapshot());
  };

  goBack(0);
  while (beam.simulated < limits.budget && tickOf(furthest) < limits.lastTick) {
    const effort = EFFORTS[failures - 1];
    const stalled = Math.min(Math.floor((tickOf(beam.best) - record.tick) / STALL_TICKS_PER_RUN), WIDEST_STALL);
    const width = Math.max(effort?.width ?? 1, cruisingWidth, stalled);
    if (!beam.grow(judge, width, limits.holdTicks ?? effort?.holdTicks ?? CRUISING_HOLD_TICKS)) {
      const next = EFFORTS[failures++];
      if (!next) break;
      deadEnd = tickOf(furthest);
      goBack(next.backTicks);
      record = { value: -Infinity, tick: tickOf(beam.best) };
      continue;
    }
    if (beam.value === Infinity) return beam.best;
    const tick = tickOf(beam.best);
    if (beam.value > record.value) record = { value: beam.value, tick };
    if (tick >= tickOf(furthest)) furthest = beam.best;
    if (effort && tick >= deadEnd + CLEARANCE_TICKS + effort.backTicks / 4) {
      if (effort.backTicks >= LONG_BACK_TICKS) cruisingWidth = Math.max(cruisingWidth, effort.width / 2);
      failures = 0;
    }
    yield { tick: tickOf(furthest), simulated: beam.simulated, budget: limits.budget };
  }
  return furthest;
}
