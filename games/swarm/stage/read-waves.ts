import { FileError } from 'tamaya';
import { FORMATION_KEYS, readFormation, readTimeline } from 'tamaya/stages';
import { readChoice, readEntry, readNumber, readRow, type Section, type Span } from 'tamaya/text';
import type { Tuning } from '../content/tuning.ts';
import type { Names } from './names.ts';
import { type Cast, type Cue, ITEM_KINDS, SCREEN } from './stage.ts';

const KEYS = [...FORMATION_KEYS, 'fire', 'drop'] as const;
const COMMANDS = ['scroll', 'midboss', 'boss'];
const MAX_BOSSES = 32;
const MAX_ENEMIES = 50_000;

/** What reading a timeline needs. Its enemies and bosses are added to `cast`. */
export interface Reader {
  readonly names: Names;
  readonly cast: Cast;
  readonly timing: Tuning['boss'];
}

function readCues(span: Span, tick: number, { names, cast, timing }: Reader, commands: readonly string[]): Cue[] {
  const { words, settings } = readRow(span, KEYS);
  const [first = span, second, extra] = words;
  const name = readChoice(first, 'enemy', [...names.enemies.keys(), ...commands]);
  const kind = names.enemies.get(name);
  if (!second) {
    const wanted = kind ? 'a path' : name === 'scroll' ? 'a speed' : "a boss's name";
    throw new FileError(first, `Put ${wanted} after "${name}".`);
  }
  if (extra) throw new FileError(extra, `"${extra.text}" is one word too many. Write settings as in count=5.`);
  if (!kind) {
    const [setting] = Object.values(settings);
    if (setting) throw new FileError(setting, `"${name}" takes no settings.`);
    if (name === 'scroll') return [{ tick, kind: 'scroll', speed: readNumber(second, 'scrolling speed', 0, 8) }];
    const final = name === 'boss';
    const fallTicks = final ? timing.fallTicks : timing.midbossFallTicks;
    const plan = { ...readEntry(second, 'boss', names.bosses), final, fallTicks, restTicks: timing.restTicks };
    return [{ tick, kind: 'boss', boss: cast.bosses.push(plan) - 1 }];
  }
  const flights = readFormation(readEntry(second, 'path', names.paths), settings, SCREEN.width);
  const fire = readEntry(settings.fire ?? { ...first, text: kind.fire }, 'pattern', names.patterns);
  const drop = settings.drop && readChoice(settings.drop, 'item', ITEM_KINDS);
  if (cast.spawns.length > MAX_ENEMIES)
    throw new FileError(first, 'The stages may hold at most 50,000 enemies in all.');
  return flights.map((flight) => {
    const spawn = { name, kind, flight, fire, drop: flight === flights.at(-1) ? drop : undefined };
    return { tick: tick + flight.delay, kind: 'enemy', spawn: cast.spawns.push(spawn) - 1 };
  });
}

/** Reads a `[waves NAME]` section: enemies only. */
export function readWaves(section: Section, reader: Reader): Cue[] {
  return readTimeline(section, (span, tick) => readCues(span, tick, reader, []));
}

/** Reads the `[timeline]` section: enemies, changes of speed, and bosses. */
export function readStageTimeline(section: Section, reader: Reader): Cue[] {
  const bosses: { tick: number; line: number }[] = [];
  let end = { tick: Infinity, line: 0 };
  let latest: { tick: number; span: Span } | undefined;
  const timeline = readTimeline(section, (span, tick) => {
    const cues = readCues(span, tick, reader, COMMANDS);
    const cue = cues[0]!;
    if (!latest || tick > latest.tick) latest = { tick, span };
    if (cue.kind !== 'boss') return cues;
    const other = bosses.find((boss) => boss.tick === tick);
    if (other) throw new FileError(span, `The boss on line ${other.line} comes at the same time. Make this one later.`);
    if (bosses.push({ tick, line: span.line }) > MAX_BOSSES)
      throw new FileError(span, `A stage may have at most ${MAX_BOSSES} bosses.`);
    if (reader.cast.bosses[cue.boss]!.final && tick < end.tick) end = bosses.at(-1)!;
    return cues;
  });
  if (latest && latest.tick > end.tick) {
    throw new FileError(
      latest.span,
      `This comes after the boss on line ${end.line}, which ends the stage. Make that one later, or a midboss.`,
    );
  }
  return timeline;
}
