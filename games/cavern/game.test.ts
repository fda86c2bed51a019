import { Session } from 'tamaya';
import { solve } from 'tamaya/autopilot';
import { forbidInexact, play, syncTest } from 'tamaya/testing';
import { describe, expect, test } from 'vitest';
import { parseInputs } from '../../src/testing/inputs.ts';
import { songs } from './content/audio/index.ts';
import clearing from './fixtures/clearing.txt?raw';
import sample from './fixtures/first-flight.cavern?raw';
import cavern from './game.ts';

const { course } = new Session(cavern).content;

test('the course has six sections of about the intended lengths, threats and objects', () => {
  const intended = [
    ['rockets', 2700, 44, 11, 9],
    ['ufos', 1800, 20, 8, 12],
    ['fireballs', 1800, 13, 13, 8],
    ['rockets', 2700, 79, 13, 10],
    ['none', 1800, 0, 17, 0],
    ['none', 450, 0, 0, 0],
  ];
  const about = (goal) => expect.toSatisfy((value) => Math.abs(value - goal) <= goal * 0.2);
  const actual = course.sections.map(({ threat, x, width }) => {
    const inside = course.objects.filter((object) => object.x > x && object.x <= x + width);
    const count = (kind) => inside.filter((object) => object.kind === kind).length;
    return [threat, width, count('rocket'), count('tank'), count('mystery')];
  });
  expect(actual).toEqual(intended.map(([threat, ...numbers]) => [threat, ...numbers.map(about)]));
  expect(new Set(course.sections.map(({ palette }) => palette)).size).toBe(6);
});

test('a recorded list of inputs clears the course without a death, using exact arithmetic alone', () => {
  const run = new Session(cavern);
  forbidInexact(() => play(run, clearing));
  expect(run.state).toMatchObject({ clearedAt: run.tick, lives: 4, loop: 1, section: 5 });
});

test('play depends on nothing outside the state, through crashes and every threat', () => {
  for (const stage of [1, 2, 3]) {
    expect(() => syncTest(cavern, 'fire+bomb+right*400 down*300', { options: { stage } })).not.toThrow();
  }
});

describe('the autopilot clears', () => {
  const solved = { solved: true, deaths: 0 };

  test('loops 1 to 3', () => {
    expect(solve(cavern, { loops: 3 })).toMatchObject({ ...solved, replay: { result: { loop: 3 } } });
  });

  test.each([1, 2, 3, 4, 5, 6])('from checkpoint %i with the limits of a person', (stage) => {
    expect(solve(cavern, { human: true, options: { stage } })).toMatchObject(solved);
  });

  test('a stage from a file', () => {
    const content = cavern.withStage(cavern.content, { name: 'a.cavern', text: sample });
    expect(solve(cavern, { content })).toMatchObject(solved);
  });
});

test("a faulty stage is reported under its file's name", () => {
  expect(() => cavern.withStage(cavern.content, { name: 'mine.cavern', text: '[A]\n#!' })).toThrow('mine.cavern:2:2');
});

test("the music is the section's, and stops for a crash", () => {
  const run = new Session(cavern, { options: { stage: 2 } });
  expect(cavern.music(run.state, run)).toBe(songs.cave);
  expect(cavern.music(play(run, 'down*100').state, run)).toBeUndefined();
});

test('every event that a run emits can be seen or heard, and every sound is used', () => {
  const names = new Set();
  const run = new Session(cavern);
  for (const held of parseInputs(`${clearing} idle*3000`)) {
    if (run.state.loop === 2) run.state.fuel = 0;
    run.advance(held);
    for (const event of run.events) if (event.tick === run.tick) names.add(event.name);
  }
  expect(names).toEqual(new Set([...Object.keys(cavern.effects), ...Object.keys(cavern.sounds)]));
});
