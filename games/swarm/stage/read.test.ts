import { Session } from 'tamaya';
import { describe, expect, test } from 'vitest';
import game from '../game.ts';
import { preview } from '../preview.ts';
import { readLibrary } from '../rules/prepare.ts';
import garden from './fixtures/garden.swarm?raw';
import { extend } from './names.ts';
import { readStage } from './read.ts';

const library = readLibrary(game.withStage(game.content, { name: '', text: '' }));

/** Reads one file without reading the built-in ones again. */
function read(text) {
  const cast = { spawns: [], bosses: [], patterns: {}, pathTicks: 0 };
  return { ...readStage({ name: 'a.swarm', text }, { ...library, names: extend(library.names), cast }), ...cast };
}

const outline = (text) => {
  const { scenery, cues, spawns, bosses } = read(text);
  const attacks = bosses.flatMap((boss) =>
    boss.attacks.map(({ health, ticks, path }) => [boss.body, health, ticks, path]),
  );
  return { scenery, cues, attacks, spawns: spawns.map(({ name, flight, drop }) => [name, flight, drop]) };
};

describe('a stage file', () => {
  test('plays through to its own boss, with its own pattern', () => {
    const session = new Session(preview, { content: game.withStage(game.content, { name: 'garden', text: garden }) });
    const styles = new Set();
    while (session.outcome === 'playing') {
      session.advance();
      if (session.state.boss?.attack === 0) session.state.bullets.update(({ style }) => styles.add(style));
    }
    expect(session.outcome).toBe('won');
    expect(session.state.tally.enemies).toBe(18);
    expect(styles).toContain('orb-blue');
  });

  test('with no boss is won once its waves have passed', () => {
    const content = game.withStage(game.content, { name: 'a', text: '[timeline]\n1 gnat cross fire=none' });
    const session = new Session(game, { content });
    while (session.outcome === 'playing') session.advance();
    expect(session.summary()).toMatchObject({ outcome: 'won', tick: 541 });
  });

  test("may use a built-in stage's boss, and replace a built-in path in any letter case", () => {
    const { spawns, bosses } = read('[paths]\nHOOK: 7,8\n[timeline]\n1 gnat hook\n2 midboss spider');
    expect(spawns[0].flight.path.x[0]).toBe(7);
    expect(bosses[0]).toMatchObject({ name: 'Widow Weaver', final: false });
  });

  const outsideXml = (change) => garden.replace(/^[^<]*/, change);
  const fullWidth = (text) => text.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
  test.each(
    Object.entries({
      'a byte-order mark and CRLF': `\uFEFF${garden.replaceAll('\n', '\r\n')}`,
      capitals: outsideXml((text) => text.toUpperCase()),
      'tabs and blank lines': outsideXml((text) => text.replace(/ +/g, '\t').replaceAll('\n', '\n\n')),
      'spaces around signs': outsideXml((text) => text.replaceAll('=', ' = ').replaceAll(',', ', ')),
      'comments after lines': outsideXml((text) => text.replaceAll('\n', ' ; note: this\n')),
      'full-width characters': outsideXml(fullWidth),
      'minus signs': garden.replace('-12', '−12'),
      'an XML declaration': garden.replace(
        '<bulletml>',
        '<?xml version="1.0"?>\n<bulletml xmlns="http://example.org/b">',
      ),
    }),
  )('reads the same with %s', (_, text) => {
    expect(outline(text)).toEqual(outline(garden));
  });

  test.each([
    ['gnat       swoop', 'gant       swoop', /^a.swarm:9:7: Unknown enemy "gant". Use one of: gnat/],
    ['gnat       swoop', 'gnat       swop ', /^a.swarm:9:18: Unknown path "swop"/],
    ['170 fire=pinwheel', '170 fire=pinweel', /^a.swarm:11:36: Unknown pattern "pinweel"/],
    ['+3  ', 'soon', /^a.swarm:10:1: The time, in seconds, must be a number/],
    ['+3  ', '+3,5', /^a.swarm:10:1: .* Write decimals with a point/],
    ['+3  ', '-3  ', /^a.swarm:10:1: The time/],
    ['0:12', '99:00', /^a.swarm:12:1: A timeline may last at most 30 minutes/],
    ['0:12', '5   ', /^a.swarm:11:7: This comes after the boss on line 12/],
    ['count=8', 'count=800', /^a.swarm:9:31: The count must be a number from 1 to 64/],
    ['count=8', 'count 8', /^a.swarm:9:25: "count" is one word too many/],
    ['count=8', 'count=', /^a.swarm:9:25: Give "count" a value/],
    ['body: mantis', 'body: hedgehog', /^a.swarm:16:7: Unknown body/],
    ['health=400', '', /^a.swarm:17:1: An attack needs a name and its health/],
    ['254,60', '254', /^a.swarm:6:38: Write each point as x,y/],
    ['speed 3 254,60', 'speed 0.05 2000,60', /^a.swarm:6:8: A path may take at most 120 seconds/],
    ['<wait>3', '<wait>3 +', /^a.swarm:30:\d+: The expression ends/],
    ['version: 1', 'version: 2\nweather: rain', /^a.swarm:1:10: .* newer Tamaya/],
    ['[paths]', '[timeline]\n[paths]', /^a.swarm:9:1: "timeline" is already on line 5/],
  ])('with %j as %j is refused at the place', (from, to, message) => {
    expect(() => read(garden.replace(from, to))).toThrow(message);
  });

  test.each([
    ['enemies', `[timeline]\n${'1 gnat hook count=64\n'.repeat(400)}`, /at most 20,000/],
    [
      'paths',
      `[paths]\n${Array.from({ length: 200 }, (_, at) => `p${at}: 0,0 wait 100\n`).join('')}`,
      /at most 4 hours/,
    ],
    ['text', ' '.repeat(1_000_001), /1 million characters/],
  ])('with too much of %s is refused', (_, text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});
