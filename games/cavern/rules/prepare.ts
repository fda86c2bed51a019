import { checkLimits } from 'tamaya/text';
import { loadCourse } from '../stage/load.ts';
import type { Content } from './state.ts';
import { TUNING_LIMITS, type Tuning } from './tuning.ts';

/** The content as a replay stores it. */
export interface Source {
  tuning: Tuning;
  /** The text of a `.cavern` file. */
  stage: string;
}

/** Checks content, which may have come from anyone's replay file, and lays out its stage. */
export function prepare(source: Source): Content {
  if (typeof source?.stage !== 'string') throw new RangeError("Cavern's stage must be the text of a .cavern file.");
  checkLimits(source, { tuning: TUNING_LIMITS }, "Cavern's");
  const { tuning } = source;
  return { ...tuning, course: loadCourse({ name: 'stage', text: source.stage }, tuning) };
}
