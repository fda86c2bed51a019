import { clamp, type Point, type Setup } from 'tamaya';
import cavern from '../../../games/cavern/game.ts';
import type { Content, State } from '../../../games/cavern/rules/state.ts';
import { OBJECT_SIZE, sectionAt } from '../../../games/cavern/stage/course.ts';
import { FIELD_BOTTOM } from '../../../games/cavern/stage/stage.ts';
import { middleOfOpening, sweepTerrain } from '../../../games/cavern/stage/terrain.ts';

const RETRY_TICKS = 60;

function startAt(from: Point, setup: Setup<Content>): State {
  const { content } = setup;
  const { course, ship } = content;
  const lead = course.sections[0]!.start.x;
  const scroll = Math.max(0, Math.round(from.x - lead));
  const section = sectionAt(course, scroll);
  const x = scroll + lead;
  const wanted = clamp(from.y, ship.highestTop + ship.height / 2, FIELD_BOTTOM - ship.height / 2);
  const isClear =
    sweepTerrain(course.terrain, { x, y: wanted }, { x: 0, y: 0, width: ship.width, height: ship.height }) > 0;
  const next = course.objects.findIndex((object) => object.x > scroll - OBJECT_SIZE);
  return {
    ...cavern.create({ ...setup, options: { ...setup.options, stage: section + 1 } }),
    scroll,
    ship: { x, y: isClear ? wanted : middleOfOpening(course.terrain, x), move: { x: 0, y: 0 } },
    enemies: [],
    nextObject: next < 0 ? course.objects.length : next,
  };
}

/** Cavern, won when the base first falls. Given a point, the ship starts there, and goes back there after a crash. */
export function trialOf(from?: Point): typeof cavern {
  return {
    ...cavern,
    create: (setup) => (from ? startAt(from, setup) : cavern.create(setup)),
    step(state, context) {
      const { tick, content } = context;
      cavern.step(state, context);
      if (state.clearedAt !== null) {
        if (tick >= state.clearedAt + content.clearTicks / 2) context.finish('won');
      } else if (from && state.crashedAt !== null && tick >= state.crashedAt + RETRY_TICKS) {
        Object.assign(state, startAt(from, context));
      }
    },
  };
}
