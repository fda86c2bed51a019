import { inPieces, type Limit, times } from './limit.ts';

/** For the limits of one format. Each is its name, its size, its refusal and the text that reaches it. */
function limitsOf(where: string, file: string, rows: [string, number, string, (amount: number) => string, number?][]) {
  return rows.map(([what, most, refusal, text, far]): Limit => {
    return { name: `${where}: ${what}`, most, refusal, far, files: (amount) => ({ [file]: text(amount) }) };
  });
}

const padded = (text: string) => (length: number) => text.padEnd(length, `\n;${'.'.repeat(70)}`);

const BASE = `${'B'.padStart(20, '.')}\n${'#'.repeat(24)}`;
const objects = (count: number): string => inPieces(count, Math.ceil(count / 8), (size) => 'F'.repeat(size));

const cavern = limitsOf('Cavern stage', 'a.cavern', [
  ['Rows in a map', 26, 'too tall', (n) => `[A]\n${'.\n'.repeat(n - 2)}${BASE}`],
  ['Sections', 200, '200 sections', (n) => times(n, () => `[A]\n${BASE}`)],
  ['Columns in all sections', 100_000, '100000 columns', (n) => `[A]\n${BASE}${'#'.repeat(n - 24)}`],
  ['Objects', 100_000, '100000 objects', (n) => `[A]\n${objects(n - 1)}\n${BASE}`, 700_000],
  ['Characters in a name, author, title or sign', 200, '200 characters', (n) => `[${'a'.repeat(n)}]\n${BASE}`],
]);

const stage = (rest: string, rows = '1 gnat hook'): string => `${rest}\n[timeline]\n${rows}\n`;
const boss = (rows: string): string => stage(`[boss b]\nbody: mantis\n${rows}`, '1 boss b');
const wave = (count: number, index: number): string => `${index} gnat hook count=${count}`;

const swarm = limitsOf('Swarm stage', 'a.swarm', [
  ['Characters', 1_000_000, '1 million characters', padded(stage(''))],
  [
    'Paths, patterns, waves, bosses and timelines',
    500,
    '500 things',
    (n) => stage(`[paths]\n${times(n - 1, (i) => `p${i}: 0,0 9,9`)}`),
  ],
  ['Seconds in a timeline', 1800, '1800', (n) => stage('', `${n} gnat hook`)],
  ['Enemies and events in a timeline', 20_000, '20,000 enemies', (n) => stage('', inPieces(n, 64, wave))],
  ['Members of a wave, on each side', 64, '1 to 64', (n) => stage('', wave(n, 1))],
  [
    'Bosses in a timeline',
    32,
    '32 bosses',
    (n) =>
      stage(
        '',
        times(n, (i) => `${i} midboss mantis`),
      ),
  ],
  ['Points in a path', 100, '100 points', (n) => stage(`[paths]\np: ${times(n, (i) => `${i},9`, ' ')}`)],
  ['Seconds in a path', 120, '120', (n) => stage(`[paths]\np: 0,0 wait ${n - 0.02}`)],
  ['Attacks of a boss', 8, '1 to 8 attacks', (n) => boss(times(n, () => 'A health=1'))],
  ['Seconds in an attack', 99, '1 to 99', (n) => boss(`A health=1 seconds=${n}`)],
  ["Segments of a boss's tail", 16, '0 to 16', (n) => boss(`tail: ${n}\nA health=1`)],
  ['Characters in a name', 22, '22 characters', (n) => stage(`name: ${'a'.repeat(n)}`)],
]);

const FRAME = `${times(1000, () => '.'.repeat(1000))}\n\n`;

/** Half of its lines are shared colours, and the rest are tiny sprites with a colour of their own. */
function colourfulSheet(lines: number): string {
  const count = Math.floor(lines / 6);
  const colours = times(lines - count * 3, (i) => `${String.fromCodePoint(0x30000 + (i % 0xa0000))}: red`);
  return `${colours}\n${times(count, (i) => `[s${i}]\nr: red\nr`)}`;
}

const sprites = limitsOf('Sprite sheet or stage', 'a.sprites', [
  [
    'Characters',
    16_000_000,
    '16 million characters',
    (n) => padded(`[a]\n${FRAME.repeat(n / 1_002_000)}`)(n),
    60_000_000,
  ],
  ['Lines', 250_000, '250,000 lines', colourfulSheet, 1_500_000],
]);
const sprite = limitsOf('Sprite', 'a.sprites', [
  ['Pixels along a side', 1024, '1024 pixels', (n) => `[a]\n${times(Math.min(n, 1024), () => '.'.repeat(n))}`],
]);

const bars = (notes: number): string => inPieces(notes, 96, (size) => 'h'.repeat(size).padEnd(96, '.'), '|');

const song = limitsOf('Song', 'a.song', [
  ['Characters', 200_000, '200,000 characters', padded('[a]\nlead: c4')],
  ['Parts and instruments', 100, '100 parts', (n) => times(n, (i) => `[p${i}]\nlead: c4`)],
  ['Bars in a part', 64, '64 bars', (n) => `[a]\nlead: ${times(n, () => 'c4', '|')}`],
  ['Notes', 100_000, '100,000 notes', (n) => inPieces(n, 6144, (size, i) => `[p${i}]\nhats: ${bars(size)}`), 190_000],
]);

const top = (body: string): string => `<bulletml><action label="top">${body}</action></bulletml>`;
const repeated = (count: number, body: string): string =>
  `<repeat><times>${count}</times><action>${body}</action></repeat>`;
const STILL_BULLET = '<fire><speed>0</speed><bullet/></fire>';

const bulletml = limitsOf('BulletML', 'a.xml', [
  ['Characters', 1_000_000, '1 million characters', (n) => top(STILL_BULLET.repeat(n / 40)).padEnd(n)],
  [
    'Levels of elements, references or brackets',
    200,
    '200 deep',
    (n) => top('<action>'.repeat(n - 1) + '</action>'.repeat(n - 1)),
    50_000,
  ],
  [
    'Parts of an expression',
    1000,
    '1000 parts',
    (n) => top(`<wait>${n % 2 ? '' : '+'}1${'+1'.repeat((n - 1) / 2)}</wait>`),
  ],
  ['Parameters', 99, '$99', (n) => top(`<wait>$${n}</wait>`)],
  [
    'Bullets at once',
    250_000,
    '250,000 bullets',
    (n) => top(inPieces(n, 50_000, (size) => `${repeated(size, STILL_BULLET)}<wait>1</wait>`)),
  ],
]);

const allPaths: Limit = {
  name: 'Swarm stage: Seconds in all paths, the built-in ones included',
  most: 14_400,
  slack: 0.05,
  far: 45_000,
  refusal: '4 hours',
  files: (n) => ({ 'a.swarm': stage(`[paths]\n${inPieces(n, 100, (size, i) => `p${i}: 0,0 wait ${size}`)}`) }),
};

const allEnemies: Limit = {
  name: 'Swarm stage: Enemies in all stages, the built-in ones included',
  most: 50_000,
  slack: 0.1,
  refusal: '50,000 enemies',
  files: (n) => ({ 'a.swarm': stage(inPieces(n, 10_000, (size, i) => `[waves w${i}]\n${inPieces(size, 64, wave)}`)) }),
};

/** Each round of the loop is two steps. */
const steps: Limit = {
  name: 'BulletML: Steps (commands, shots and terms) in one tick',
  most: 5_000_000,
  slack: 0.01,
  refusal: 'steps',
  files: (n) => ({ 'a.xml': top(repeated(n / 2, '<wait>0</wait>')) }),
};

export const TEXT_LIMITS: readonly Limit[] = [
  ...cavern,
  ...swarm,
  allPaths,
  allEnemies,
  ...sprites,
  ...sprite,
  ...song,
  ...bulletml,
  steps,
];
