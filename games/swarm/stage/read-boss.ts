import { FileError } from 'tamaya';
import {
  readChoice,
  readCount,
  readEntry,
  readFields,
  readNumber,
  readRow,
  readSeconds,
  type Section,
  type Span,
} from 'tamaya/text';
import type { BossDesign, Names } from './names.ts';
import { type Attack, ITEM_KINDS } from './stage.ts';

export const ATTACK_KEYS = ['health', 'seconds', 'path', 'fire', 'limbs', 'limbs2', 'tail', 'waves', 'drop'] as const;
const MAX_ATTACKS = 8;
const MAX_HEALTH = 100_000;
const MAX_SEGMENTS = 16;
const USUAL_LIMB_HEALTH = 500;
/** What fits between two players' scores. */
const LONGEST_NAME = 22;

/** A name that the screen has room for. */
export function readName(span: Span): string {
  if (span.text.length > LONGEST_NAME) throw new FileError(span, `A name may be at most ${LONGEST_NAME} characters.`);
  return span.text;
}

function readAttack(span: Span, names: Names): Attack {
  const { words, settings } = readRow(span, ATTACK_KEYS);
  const { health, seconds, path, waves, drop } = settings;
  if (!words[0] || !health) {
    throw new FileError(span, 'An attack needs a name and its health, as in: Pinwheel health=800 fire=prayer');
  }
  const [fire, limbs, limbs2, tail] = (['fire', 'limbs', 'limbs2', 'tail'] as const).map(
    (key) => settings[key] && readEntry(settings[key], 'pattern', names.patterns),
  );
  return {
    name: readName({ ...words[0], text: words.map(({ text }) => text).join(' ') }),
    health: readNumber(health, 'health', 1, MAX_HEALTH),
    ticks: readSeconds(seconds ?? { ...span, text: '30' }, 'time limit', 1, 99),
    path: readEntry(path ?? { ...span, text: 'perch' }, 'path', names.paths),
    fire,
    limbs: [limbs, limbs2],
    tail,
    waves: waves ? readEntry(waves, 'waves', names.waves) : [],
    drop: drop && readChoice(drop, 'item', ITEM_KINDS),
  };
}

/** Reads a `[boss NAME]` section: its settings, then a row for each attack. */
export function readBoss({ title, fields, rows }: Section, id: Span, names: Names): BossDesign {
  const settings = readFields(fields, ['name', 'body', 'limbs', 'tail']);
  const body = readChoice(settings.body ?? id, 'body', [...names.bodies.keys()]);
  const anatomy = names.bodies.get(body)!;
  const given = settings.limbs ? readRow(settings.limbs, []).words : [];
  const spare = given[anatomy.limbs.length];
  if (spare)
    throw new FileError(spare, `Give one health for each pair of limbs: "${body}" has ${anatomy.limbs.length}.`);
  const lines = rows.filter(({ text }) => text !== '');
  if (lines.length === 0 || lines.length > MAX_ATTACKS) {
    throw new FileError(
      lines[MAX_ATTACKS] ?? title,
      `A boss needs from 1 to ${MAX_ATTACKS} attacks, one on each line.`,
    );
  }
  return {
    name: readName(settings.name ?? id),
    body,
    anatomy,
    limbHealth: anatomy.limbs.map((_, pair) =>
      given[pair] ? readNumber(given[pair], 'health', 1, MAX_HEALTH) : USUAL_LIMB_HEALTH,
    ),
    tail: settings.tail ? readCount(settings.tail, 'number of segments', 0, MAX_SEGMENTS) : 0,
    attacks: lines.map((line) => readAttack(line, names)),
  };
}
