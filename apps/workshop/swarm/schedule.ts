import { Session } from 'tamaya';
import { readTimeline } from 'tamaya/stages';
import { preview } from '../../../games/swarm/preview.ts';
import type { Content, Source } from '../../../games/swarm/rules/state.ts';
import { readStageSections } from '../../../games/swarm/stage/read.ts';
import { runInSlices } from '../reel/slices.ts';
import type { Band } from '../reel/viewer.tsx';

/** Enough for a boss to arrive, rest between its attacks and fall. */
const SPARE_TICKS_PER_ATTACK = 600;
/** Short enough to leave the preview its frames. */
const SLICE_MS = 8;

/** Swarm's preview, whose ship can hold its fire so that each wave flies its whole path. */
export function previewThat(fires: () => boolean): typeof preview {
  return {
    ...preview,
    step(world, context) {
      preview.step(world, context);
      if (!fires()) world.shots.length = 0;
    },
  };
}

/** The lines of a sound text's timeline, each with its time on the stage's clock, in order of time. */
export function timelineOf(text: string): { tick: number; line: number }[] {
  const section = readStageSections({ name: '', text }).sections.find(
    ({ title }) => title.text.toLowerCase() === 'timeline',
  );
  return readTimeline(section!, ({ line }, tick) => [{ tick, line }]);
}

/** No run of the stage lasts longer than this. */
export function mostTicks({ stages }: Content): number {
  const { cues, attacks } = stages[0]!;
  const fights = attacks.reduce((sum, { boss, index }) => sum + boss.attacks[index]!.ticks + SPARE_TICKS_PER_ATTACK, 0);
  return cues.at(-1)!.tick + fights + 2 * SPARE_TICKS_PER_ATTACK;
}

/** How the preview's run goes. The stage's clock stops during a fight, so only playing it tells. */
export interface Schedule {
  /** The stage's clock at each tick. */
  clocks: number[];
  fights: Band[];
}

/** Plays a stage through in the background. Returns a way to stop. */
export function survey(game: typeof preview, content: Source, done: (schedule: Schedule) => void): () => void {
  const session = new Session(game, { content });
  const last = mostTicks(session.content);
  const schedule: Schedule = { clocks: [0], fights: [] };
  const step = (): boolean => {
    try {
      session.advance();
    } catch {
      // The preview reports the fault when it gets there.
      return false;
    }
    const { tick, state } = session;
    const fight = schedule.fights.at(-1);
    schedule.clocks.push(state.clock);
    if (state.boss && fight?.to === tick - 1) fight.to = tick;
    else if (state.boss) schedule.fights.push({ from: tick, to: tick });
    return session.outcome === 'playing' && tick < last;
  };
  return runInSlices(SLICE_MS, step, () => done(schedule));
}
