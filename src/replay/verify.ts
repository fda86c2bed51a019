import type { Rules, Summary } from '../sim/rules.ts';
import { type Replay, Session } from '../sim/session.ts';
import { oneLine } from './one-line.ts';

/** What came of playing a replay again. `summary` is where that play got to, whatever the replay claims. */
export type Verdict =
  | { ok: true; summary: Summary }
  | {
      ok: false;
      /** Missing if the rules threw. */
      summary?: Summary;
      /** The first second that differs, from 1. */
      second: number;
      /** One line for the user. */
      reason: string;
    };

/** Fields that only one side has are let be, so that a game may add to its summary without breaking replays. */
function compareResult(claimed: Summary, actual: Summary): string | undefined {
  const show = ({ player, ...rest }: Summary, field: string): string | undefined =>
    JSON.stringify(field === 'player' ? [player.x, player.y] : rest[field]);
  for (const field in claimed) {
    const [said, found] = [show(claimed, field), show(actual, field)];
    if (said && found && said !== found) return `the replay gives ${field} as ${said}, but its inputs lead to ${found}`;
  }
  return undefined;
}

/**
 * Plays a replay by the real rules, and compares each second's checksum and then the result. It never throws.
 * `around` wraps each second's play, for a host that reports progress or sets a time limit.
 */
export function verifyReplay(game: Rules, replay: Replay, around = (play: () => void): void => play()): Verdict {
  let second = 1;
  const differs = (summary: Summary, how: string): Verdict => {
    return { ok: false, summary, second, reason: oneLine(`Second ${second} differs: ${how}.`) };
  };
  try {
    const session = new Session(game, replay);
    for (const checksum of replay.checksums) {
      around(() => session.seek(second * session.ticksPerSecond));
      if (session.checksum() !== checksum) {
        return differs(session.summary(), "the replay has been altered, or the game's rules have changed");
      }
      second++;
    }
    around(() => session.seek(session.length));
    second = Math.max(1, Math.ceil(session.tick / session.ticksPerSecond));
    const summary = session.summary();
    const difference = compareResult(replay.result, summary);
    return difference ? differs(summary, difference) : { ok: true, summary };
  } catch (error) {
    return { ok: false, second, reason: `The game failed in second ${second} of this replay: ${oneLine(error)}` };
  }
}
