import { deflateSync, strToU8 } from 'fflate';
import { Session } from 'tamaya';
import { encodeReplay } from 'tamaya/replay';
import inertia from '../../../games/lessons/inertia.ts';
import { joinFile, splitFile } from '../../../src/replay/header.ts';
import { type Files, type Limit, times } from './limit.ts';

/** A replay of no ticks, whose content has this JSON in a field that the game ignores. */
function replayWith(extra: (usedLength: number) => string): Files {
  const { header, parts } = splitFile(encodeReplay(new Session(inertia).toReplay()), 'a.replay');
  const start = `${JSON.stringify(inertia.content).slice(0, -1)},"extra":`;
  return { 'a.replay': joinFile(header, parts.with(0, deflateSync(strToU8(`${start}${extra(start.length + 1)}}`)))) };
}

const render = (file: string, out: string, ...flags: (string | number)[]): string[] =>
  ['render', file, '--out', out, ...flags].map(String);

export const COMMAND_LIMITS: readonly Limit[] = [
  {
    name: 'Any command: Bytes in a file',
    most: 64_000_000,
    far: 200_000_000,
    refusal: '64 MB',
    files: (n) => ({
      'a.tmj': '{"type":"map","width":1,"height":1,"tilewidth":8,"tileheight":8,"layers":[]}'.padEnd(n),
    }),
  },
  {
    name: '`run`: Ticks of input',
    most: 10_000_000,
    refusal: '10,000,000 ticks',
    words: (n) => ['run', 'inertia', '--inputs', `right*${n}`],
  },
  {
    name: 'Replay: Ticks',
    most: 2_592_000,
    far: 10_000_000,
    refusal: '2,592,000 ticks',
    words: (n) => ['run', 'inertia', '--inputs', `right*${n}`, '--record', 'a.replay'],
  },
  {
    name: 'Replay: Bytes of content, unpacked',
    most: 8_000_000,
    refusal: '8 MB',
    files: (n) => replayWith((used) => `[${'0,'.repeat((n - used) / 2 - 2)}0]`.padEnd(n - used)),
  },
  {
    name: 'Replay: Levels in its content',
    most: 32,
    far: 1_000_000,
    refusal: '32 levels',
    files: (n) => replayWith(() => '['.repeat(n) + ']'.repeat(n)),
  },
  {
    name: '`trace`: Last tick',
    most: 36_000,
    refusal: '0 to 36000',
    files: () => ({ 'a.xml': '<bulletml><action label="top"><fire><bullet/></fire></action></bulletml>' }),
    words: (n) => ['trace', 'a.xml', '--at', String(n)],
  },
  {
    name: '`trace`: Positions reported',
    most: 5_000_000,
    refusal: '5 million positions',
    files() {
      const volley = '<repeat><times>50000</times><action><fire><speed>0</speed><bullet/></fire></action></repeat>';
      return { 'a.xml': `<bulletml><action label="top">${volley}</action></bulletml>` };
    },
    words: (n) => ['trace', 'a.xml', '--at', times(Math.ceil(n / 50_000), (index) => String(index + 2), ',')],
  },
  {
    name: '`render`: Pixels in a picture',
    most: 80_000_000,
    refusal: '80 million pixels',
    files: (n) => ({ 'a.sprites': `[a]\n${times(Math.round(n / (16 * 16 * 627)) - 22, () => '.'.repeat(613))}` }),
    slack: 0.02,
    far: 160_000_000,
    words: () => render('a.sprites', 'a.png', '--scale', 16),
  },
  {
    name: '`render`: Height of a sheet of sprites, in pixels',
    most: 32_000,
    slack: 0.04,
    refusal: '32,000 pixels',
    files: (n) => ({ 'a.sprites': `[a]\n${`${times(48, () => '.'.repeat(240))}\n\n`.repeat(n / 50)}` }),
    far: 64_000,
    words: () => render('a.sprites', 'a.png'),
  },
  {
    name: '`render`: Frames in a GIF',
    most: 18_000,
    refusal: '18,000 frames',
    files: (n) => ({ 'a.sprites': `r: red\n[a]\nticks: ${n}\nr\n\n.` }),
    words: () => render('a.sprites', 'a.gif'),
  },
  {
    name: '`render`: Columns of a Cavern stage',
    most: 18_000,
    far: 100_000,
    refusal: 'too long for one picture',
    files: (n) => ({ 'a.cavern': `[A]\n${'B'.padStart(20, '.')}\n${times(8, () => '#'.repeat(n))}` }),
    words: () => render('a.cavern', 'a.png'),
  },
];
